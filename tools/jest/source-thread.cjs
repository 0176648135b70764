const { loadSource } = require('./load-source.cjs');

exports.answer = loadSource(require.resolve('../../apps/api/src/thread.ts')).answer;
