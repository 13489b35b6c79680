// `npm run bench opponentProcedures 10` plays 10 battles of each in place of 40.
import { mirrorFoughtBy, veteranWins } from '../opponent/matches';
import { EIGHT_PROCEDURES } from '../procedures/rules';
import { announce, hold, percent } from './targets';

const games = Number(process.argv[2] ?? 40);

announce(`The veteran's wins against random in ${games} battles of mirror, half on each side`);
for (const procedure of EIGHT_PROCEDURES) {
  for (const use of ['melee', 'shooting'] as const) {
    const share = veteranWins(mirrorFoughtBy(procedure, [use]), 'random', games);
    hold(`${procedure}, as ${use}`, percent(share), 'at least 80%', share >= 0.8);
  }
}
