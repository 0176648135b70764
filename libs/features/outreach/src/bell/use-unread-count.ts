import { useCallback, useEffect, useState } from 'react';

const POLL_MS = 60_000;

/**
 * Asked outside the API client, which would show a toast for each failed poll
 * and ask again after every change made on the page.
 */
export function useUnreadCount(): [count: number, refresh: () => void] {
  const [count, setCount] = useState(0);
  const refresh = useCallback(() => {
    if (document.hidden) return;
    fetch('/api/v1/notifications/unread')
      .then(async (response) => response.ok && setCount(((await response.json()) as { unread: number }).unread))
      .catch(() => undefined);
  }, []);
  useEffect(() => {
    refresh();
    const timer = setInterval(refresh, POLL_MS);
    document.addEventListener('visibilitychange', refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', refresh);
    };
  }, [refresh]);
  return [count, refresh];
}
