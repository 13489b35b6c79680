import '@fontsource-variable/alegreya';
import '@fontsource-variable/inter';
import './ui/theme.css';
import './ui/controls.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { connectHost } from './host';
import { makeSession } from './session/session';
import { guardDoubleClicks } from './ui/doubleClick';

guardDoubleClicks(window);
const session = makeSession(connectHost());
mount(App, { target: document.body, props: { session } });
void session.commands.start();
