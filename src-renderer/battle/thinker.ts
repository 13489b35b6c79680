import { computerToAct, sideToDecide } from '#shared/battle/history/decisions';
import type { Battle } from '#shared/battle/history/history';
import type { Action } from '#shared/battle/state/actions';
import { viewFor, type View } from '#shared/battle/view';
import { assertDefined } from '#shared/util/result';
import { WorkerLink } from '../ui/worker';
import type { Thinking } from './thinker.worker';

/** Asks the computer for its decisions in a worker, so that the screen never waits for one. */
export class Thinker {
  #worker: WorkerLink<Thinking> | undefined;
  #sent: Partial<View> = {};
  #last: { battle: Battle; decision: Promise<Action> } | undefined;

  /** The battle must be waiting for the computer. To ask again about the same one costs nothing. */
  decide(battle: Battle): Promise<Action> {
    if (this.#last?.battle !== battle) this.#last = { battle, decision: this.#ask(battle) };
    return this.#last.decision;
  }

  /** The next question starts a new worker. */
  dismiss(): void {
    this.#worker?.dismiss();
    this.#worker = this.#last = undefined;
    this.#sent = {};
  }

  #ask({ state, cursor }: Battle): Promise<Action> {
    const seat = assertDefined(computerToAct(state), 'a computer to act');
    const view = viewFor(assertDefined(sideToDecide(state), 'a side to decide'), state);
    // The computer keeps its odds and routes with the very objects that hold the rules and the
    // board, and a second copy of those would have it work everything out again.
    const changes = Object.fromEntries(
      Object.entries(view).filter(([field, part]) => this.#sent[field as keyof View] !== part),
    );
    this.#sent = view;
    this.#worker ??= new WorkerLink(
      new Worker(new URL('./thinker.worker.ts', import.meta.url), { type: 'module' }),
      'The computer’s thinking',
    );
    return this.#worker.ask<Action>((think) => think(changes, seat, cursor));
  }
}
