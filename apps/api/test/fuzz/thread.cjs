const { loadSource } = require('../../../../tools/jest/load-source.cjs');

module.exports = loadSource(require.resolve('./parsers.ts')).parse;
