const { parser } = require('typescript-eslint');

/** Parses only a component's scripts: the cycle check looks for imports at the top level. */
exports.parseForESLint = (source, options) => {
  const scripts = source.matchAll(/<script\b(?:"[^"]*"|[^>"])*>([^]*?)<\/script>/g);
  return parser.parseForESLint(Array.from(scripts, ([, code]) => code).join('\n'), options);
};
