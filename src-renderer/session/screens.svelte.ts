import type { PrintKind, PrintSubject } from '#shared/print/job';
import type { Scenario } from '#shared/rules/schema/scenario';

export type Screen =
  | 'home'
  | 'muster'
  | 'battle'
  | 'umpire'
  | 'replay'
  | 'report'
  | 'workshop'
  | 'scenario'
  | 'campaign'
  | 'campaignEditor'
  | 'print';

type Listener = (shown: Screen, left: Screen) => void;

/** The screen on show, and the dialogs that can lie over any screen. */
export class Screens {
  #current = $state<Screen>('home');
  keysShown = $state(false);
  /** The scenario whose playtest is on show. */
  playtested = $state.raw<Scenario | null>(null);
  /** The scenario that was last playtested, so that the user can go back to its findings. */
  lastPlaytested = $state.raw<Scenario | null>(null);
  readonly #listeners: Listener[] = [];

  get current(): Screen {
    return this.#current;
  }

  onShow(listener: Listener): void {
    this.#listeners.push(listener);
  }

  show(screen: Screen): void {
    const left = this.#current;
    this.#current = screen;
    for (const listener of this.#listeners) listener(screen, left);
  }
}

/** What the Print screen opens on. */
export class Printing {
  /** What another screen, or a file, last handed to it. */
  handed = $state.raw<PrintSubject | null>(null);
  /** The key of what it prints from: at first, the screen that led to it. */
  source = $state('');
  kind = $state<PrintKind>('reference');

  constructor(private readonly screens: Screens) {
    screens.onShow((shown, left) => {
      if (shown !== 'print' || left === 'home' || left === 'print') return;
      this.source = left === 'umpire' ? 'battle' : left;
    });
  }

  /** Opens the Print screen on a scenario, a battle, a ruleset or one table. */
  show(subject: PrintSubject, kind = this.kind): void {
    this.kind = kind;
    this.handed = subject;
    this.screens.show('print');
    this.source = 'handed';
  }
}
