// Loaded before the product in tests: what pg's next version will refuse ends the process.
process.on('warning', (warning) => {
  if (/\bpg@\d/.test(warning.message)) throw warning;
});
