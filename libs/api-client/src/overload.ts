const MAX_TRIES = 5;
const MAX_PAUSE_SECONDS = 30;

/**
 * The server adds `Retry-After` to a 503 only when the request is safe to send again, even if it is a change.
 * The pause is stretched at random, or a whole class would come back at the same instant.
 */
export async function outwaitOverload<Result extends { meta?: { response?: Response } }>(
  send: () => Result | PromiseLike<Result>,
): Promise<Result> {
  for (let tries = 1; ; tries += 1) {
    const result = await send();
    const response = result.meta?.response;
    const seconds = response?.status === 503 && Number(response.headers.get('Retry-After'));
    if (!seconds || seconds > MAX_PAUSE_SECONDS || tries === MAX_TRIES) return result;
    await new Promise((resume) => setTimeout(resume, 1000 * seconds * (1 + Math.random() * tries)));
  }
}
