import '@fontsource-variable/alegreya';
import '@fontsource-variable/inter';
import './ui/theme.css';
import './ui/controls.css';
import { mount } from 'svelte';
import { connectFeed } from './host/browserPlayers';
import PlayerScreen from './player/PlayerScreen.svelte';

mount(PlayerScreen, { target: document.body, props: { feed: connectFeed() } });
