import '@fontsource-variable/alegreya';
import '@fontsource-variable/inter';
import './ui/theme.css';
import './ui/controls.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { connectHost } from './host';
import { Session } from './session/session.svelte';
import { guardDoubleClicks } from './ui/doubleClick';

guardDoubleClicks(window);
const session = new Session(connectHost());
mount(App, { target: document.body, props: { session } });
void session.start();
