import { Piscina } from 'piscina';
import { AppError } from '../errors/app-error';
import { restoreBuffer, type Answer, type Call } from './calls';
import { THREAD_FILE } from './thread-file';

const IDLE_MS = 15_000;
/** V8's default would add 48 MB to each busy thread. */
const YOUNG_HEAP_MB = 16;

interface PoolOptions {
  minThreads?: number;
  maxThreads: number;
  maxMemoryMb?: number;
  maxSeconds?: number;
}

/** The same functions, called with data that can be cloned. */
type Remote<Module> = {
  [Name in keyof Module]: Module[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

const running = new Map<ThreadPool, Piscina<Call, Answer>>();

/** Threads for work that would hold up the event loop. They start with the first call and exit when idle. */
export class ThreadPool {
  constructor(private options: PoolOptions) {}

  /** The functions of a `*.thread.ts` module, by its name in `src/thread.ts`. */
  module<Module extends object>(module: string): Remote<Module> {
    const get = (_: object, name: string) => {
      return (...args: unknown[]) => this.call({ module, name, args });
    };
    return new Proxy({}, { get }) as Remote<Module>;
  }

  /** Call it before the pool's first use. */
  resize(sizes: Partial<Pick<PoolOptions, 'minThreads' | 'maxThreads'>>): void {
    this.options = { ...this.options, ...sizes };
  }

  private async call(call: Call): Promise<unknown> {
    const { maxSeconds } = this.options;
    const signal = maxSeconds ? AbortSignal.timeout(maxSeconds * 1000) : null;
    const answer = await (running.get(this) ?? this.start()).run(call, { signal });
    if ('refusal' in answer) throw new AppError(...answer.refusal);
    return restoreBuffer(answer.value);
  }

  private start(): Piscina<Call, Answer> {
    const { minThreads = 0, maxThreads, maxMemoryMb } = this.options;
    const threads = new Piscina<Call, Answer>({
      filename: THREAD_FILE,
      name: 'answer',
      minThreads,
      maxThreads,
      idleTimeout: IDLE_MS,
      // A thread that blocks between calls never gives its memory back.
      atomics: 'disabled',
      recordTiming: false,
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB, maxOldGenerationSizeMb: maxMemoryMb },
    });
    // A thread that dies between calls is replaced, and no caller is waiting to be told.
    threads.on('error', () => undefined);
    running.set(this, threads);
    return threads;
  }
}

/** One thread keeps the server small and leaves a core to requests. The worker takes more. */
export const heavyWork = new ThreadPool({ maxThreads: 1 });

/** Idle threads hold no process open, so this is only for one that goes on to other work. */
export async function stopThreads(): Promise<void> {
  const pools = [...running.values()];
  running.clear();
  await Promise.all(pools.map((threads) => threads.destroy()));
}
