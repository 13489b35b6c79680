import { hasBoard } from '#shared/battle/battlefield/battlefields';
import type { Viewer } from '#shared/battle/view';
import { campaignReportOf } from '#shared/campaign/report';
import { shippedRulesets, shippedScenarios } from '#shared/files/shipped';
import { onlookerOf } from '#shared/present/report/episodes';
import { type PrintSubject, rulesetOf, subjectName } from '#shared/print/job';
import { type Result, ok } from '#shared/util/result';
import { quoted } from '#shared/util/words';
import type { Session } from '../session/session';

export type PrintSession = Session<
  'host' | 'messages' | 'battles' | 'rulesets' | 'scenarios' | 'mustering' | 'printing'
>;

/** Something to print from. */
export interface Source {
  key: string;
  group: string;
  label: string;
  /** A draft that cannot be played cannot be printed either. */
  read: () => Result<PrintSubject>;
}

const YOUR_WORK = 'Your work';

function ready(
  key: string,
  group: string,
  subject: PrintSubject,
  label = subjectName(subject),
): Source {
  return { key, group, label, read: () => ok(subject) };
}

/** Each is keyed by the screen that works on it. */
function openWork({ battles, rulesets, scenarios, mustering, printing }: PrintSession): Source[] {
  const [game, rules, drafted] = [battles.open, rulesets.open, scenarios.open];
  const [mustered, toPrint] = [mustering.current, printing.handed];
  const group = YOUR_WORK;
  const sources: Source[] = [];
  if (game) {
    const label = `Battle: ${game.battle.state.setting.name}`;
    sources.push(ready('battle', group, { kind: 'battle', battle: game.battle }, label));
  }
  if (game?.battle.state.campaign?.fought.length) {
    const report = campaignReportOf(game.battle.state);
    sources.push(
      ready('campaign', group, { kind: 'campaign', report }, `Campaign: ${report.title}`),
    );
  }
  if (drafted) {
    const read: Source['read'] = () => {
      const { checked } = drafted;
      return checked.ok ? ok({ kind: 'scenario', scenario: checked.value }) : checked;
    };
    sources.push({ key: 'scenario', group, label: `Scenario: ${drafted.name}`, read });
  }
  if (rules) {
    const read: Source['read'] = () => {
      const { checked } = rules;
      return checked.ok ? ok({ kind: 'ruleset', ruleset: checked.value }) : checked;
    };
    sources.push({ key: 'workshop', group, label: `Workshop: ${rules.name}`, read });
  }
  if (mustered) {
    const scenario = mustered.playable;
    sources.push(
      ready('muster', group, { kind: 'scenario', scenario }, `Last mustered: ${scenario.name}`),
    );
  }
  if (toPrint)
    sources.push(ready('handed', group, toPrint, `${subjectName(toPrint)} (${toPrint.kind})`));
  return sources;
}

/** A battle or scenario keeps its own copy of the rules, which later edits do not reach. */
export function caveatOn(source: Source, sources: readonly Source[]): string {
  const read = source.read();
  if (source.group !== YOUR_WORK || !read.ok) return '';
  const subject = read.value;
  if (subject.kind !== 'battle' && subject.kind !== 'scenario') return '';
  const own = rulesetOf(subject);
  const workshop = sources.find(({ key }) => key === 'workshop');
  const edited = workshop?.read();
  const isSame =
    edited?.ok &&
    edited.value.kind === 'ruleset' &&
    JSON.stringify(edited.value.ruleset) === JSON.stringify(own);
  const origin =
    source.key === 'muster'
      ? `These sheets show the scenario and its rules, ${quoted(own.name)}, as they were when it was mustered.`
      : `These sheets follow the ${subject.kind}’s own copy of the rules, ${quoted(own.name)}.`;
  if (!workshop || isSame) return source.key === 'muster' ? origin : '';
  return `${origin} The Workshop’s rules are different: to print those, choose ${quoted(workshop.label)}.`;
}

/** Whoever prints is taken for the host, unless they are in the middle of playing on the board. */
export function personAtDesk(subject: PrintSubject): Viewer {
  const isPlayed = subject.kind === 'battle' && hasBoard(subject.battle.state);
  return isPlayed ? onlookerOf(subject.battle.state) : 'host';
}

export function sourcesIn(session: PrintSession): Source[] {
  return [
    ...openWork(session),
    ...shippedScenarios().map((scenario) =>
      ready(`scenario ${scenario.id}`, 'Scenarios', { kind: 'scenario', scenario }),
    ),
    ...shippedRulesets().map((ruleset) =>
      ready(`ruleset ${ruleset.id}`, 'Rulesets', { kind: 'ruleset', ruleset }),
    ),
  ];
}
