import { SEQUENCE_KINDS, withSequence } from '#shared/rules/schema/sequence';
import { mirrorByMechanic, veteranWins } from '../opponent/matches';
import { announce, hold, percent } from './targets';

const GAMES = 40;

announce(`The veteran's wins against random in ${GAMES} battles of mirror, half on each side`);
for (const [mechanic, scenario] of Object.entries(mirrorByMechanic())) {
  for (const kind of SEQUENCE_KINDS) {
    const share = veteranWins(withSequence(scenario, kind), 'random', GAMES);
    hold(`${mechanic}, ${kind}`, percent(share), 'at least 80%', share >= 0.8);
  }
}
