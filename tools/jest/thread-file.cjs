const { join } = require('node:path');

exports.THREAD_FILE = join(__dirname, 'source-thread.cjs');
