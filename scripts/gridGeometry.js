import { importedPath, onEachImport, projectPath } from './imports.js';

const GRID = 'src-shared/grid/';
const TILINGS = 'src-shared/art/tilings/';

/** Of the modules that also hold coordinates or lists of facings, all that the rest may import. */
const PUBLIC_NAMES = {
  [`${GRID}square`]: [
    'Square',
    'Point',
    'GridSize',
    'SQUARE',
    'parseSquare',
    'columnName',
    'GRIDS',
    'GridName',
  ],
  [`${GRID}facing`]: ['Facing', 'Edge', 'EDGES', 'Arc', 'ARCS', 'describeFacing', 'compassAngle'],
};

/** These read a facing before they know the board, and so may import `FACINGS`. */
const READS_FACINGS = ['src-shared/rules/schema/fields', 'src-shared/import/roster/cells'];

const COMPASS = /^(north|east|south|west|(north|south)(East|West))$/;

const word = (node) => (node?.type === 'Identifier' ? node.name : node?.value);

/** Whether an expression is `columns`, `board.rows` or the like. */
const isCount = (node) => ['columns', 'rows'].includes(word(node.property ?? node));

/** An ESLint rule that keeps knowledge of any one kind of grid in `grid` and the art's tilings. */
export const gridGeometry = {
  meta: {
    type: 'problem',
    messages: {
      private: '{{name}} knows one kind of grid or its coordinates. Ask `gridOf(board)`.',
      facings: 'Grids differ in their facings. Use `grid.facings`, or `EDGES` for the edges.',
      extent: 'Only squares fill a board in columns and rows. Use `grid.extent`.',
    },
  },
  create(context) {
    const file = projectPath(context.filename);
    if (file.startsWith(GRID)) return {};
    const isTiling = file.startsWith(TILINGS);

    function checkImport({ source, specifiers = [{}] }) {
      const target = importedPath(context.filename, source.value);
      if (!target) return;
      const refuse = (name) =>
        context.report({ node: source, messageId: 'private', data: { name } });
      const isOneTiling = target.startsWith(TILINGS) && !/\/tilings?$/.test(target);
      if (target.startsWith(`${GRID}kinds/`) || (isOneTiling && !isTiling)) refuse(source.value);
      if (!PUBLIC_NAMES[target]) return;
      for (const { imported, exported, local } of specifiers) {
        const name = word(imported ?? (exported && local)) ?? source.value;
        if (name === 'FACINGS' && READS_FACINGS.includes(file)) continue;
        if (!PUBLIC_NAMES[target].includes(name)) refuse(name);
      }
    }

    /** Two are allowed, since a pair of armies has a pair of edges. */
    function checkList(node, items) {
      const facings = new Set(items.map(word).filter((one) => COMPASS.test(one)));
      if (facings.size > 2 && !isTiling) context.report({ node, messageId: 'facings' });
    }

    return {
      ...onEachImport(checkImport),
      ArrayExpression: (node) => checkList(node, node.elements),
      ObjectExpression: (node) =>
        checkList(
          node,
          node.properties.flatMap(({ key, value }) => [key, value]),
        ),
      TSUnionType: (node) =>
        checkList(
          node,
          node.types.map(({ literal }) => literal),
        ),
      SwitchStatement: (node) =>
        checkList(
          node,
          node.cases.map(({ test }) => test),
        ),
      'BinaryExpression[operator="*"]'(node) {
        const both = [node.left, node.right];
        const isExtent = both.some(isCount) && both.some((one) => word(one) === 'SQUARE');
        if (isExtent && !isTiling) context.report({ node, messageId: 'extent' });
      },
    };
  },
};
