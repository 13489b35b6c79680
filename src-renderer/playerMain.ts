import '@fontsource-variable/alegreya';
import '@fontsource-variable/inter';
import './ui/theme.css';
import './ui/controls.css';
import { mount } from 'svelte';
import { connectFeed } from './host/browserPlayers';
import HostLost from './player/HostLost.svelte';
import PlayerScreen from './player/PlayerScreen.svelte';

const feed = connectFeed();
mount(PlayerScreen, { target: document.body, props: { feed } });
mount(HostLost, { target: document.body, props: { feed } });
