import type { Problem } from '#shared/util/result';

export interface Prompt {
  title: string;
  text?: string;
  problems?: readonly Problem[];
  /** The last is the default. */
  answers: readonly string[];
}

interface Asked extends Prompt {
  settle: (answer: string | null) => void;
}

const TOAST_MILLISECONDS = 4000;

/** What the app has to tell or ask the user, one thing at a time. */
export class Messages {
  asked = $state.raw<Asked[]>([]);
  toast = $state('');
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `null` when the user backs out with Escape. */
  ask(question: Prompt): Promise<string | null> {
    return new Promise((resolve) => {
      const settle = (answer: string | null): void => {
        this.asked = this.asked.filter((other) => other !== asked);
        resolve(answer);
      };
      const asked = { ...question, settle };
      this.asked = [...this.asked, asked];
    });
  }

  report(title: string, problems: readonly Problem[], text?: string): void {
    // Several parts of a screen can meet the same fault at once.
    const words = JSON.stringify([title, problems]);
    if (this.asked.some((other) => JSON.stringify([other.title, other.problems]) === words)) return;
    void this.ask({ title, problems, text, answers: ['OK'] });
  }

  /** A passing word that needs no answer. */
  say(text: string): void {
    clearTimeout(this.#timer);
    this.toast = text;
    this.#timer = setTimeout(() => (this.toast = ''), TOAST_MILLISECONDS);
  }
}
