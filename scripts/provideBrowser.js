import { provideBrowser } from './browser.js';
import { stop, toolPath } from './setUp.js';

const obstacle = provideBrowser(toolPath('@playwright/test', 'playwright'));
if (obstacle) stop(obstacle);
