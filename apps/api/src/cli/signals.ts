/** Runs `stop` once and exits: on Ctrl-C, on SIGTERM, when a parent that forked us is gone, or when the returned function is called. */
export function stopOnSignal(stop: () => Promise<void>): (exitCode: number) => void {
  let isStopping = false;
  const exit = (exitCode: number) => {
    if (isStopping) return;
    isStopping = true;
    stop().then(
      () => process.exit(exitCode),
      (error: unknown) => {
        console.error(error);
        process.exit(1);
      },
    );
  };
  for (const event of ['SIGINT', 'SIGTERM', 'SIGHUP', 'disconnect']) process.on(event, () => exit(0));
  return exit;
}
