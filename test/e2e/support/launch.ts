import { findBrowser } from '../../../scripts/browser.js';

/** With no GPU, compositing would otherwise run on an emulated one, at several times the cost. */
export const WITH_WEBGL = {
  executablePath: findBrowser(),
  args: ['--disable-quic', '--disable-gpu-compositing'],
};

/** Starting an emulated GPU for each page is slow, so only the tests of WebGL have one. */
export const WITHOUT_WEBGL = {
  ...WITH_WEBGL,
  args: [...WITH_WEBGL.args, '--disable-gpu', '--disable-software-rasterizer'],
};
