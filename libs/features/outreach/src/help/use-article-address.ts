import { useLocation } from 'react-router-dom';

/** This page's address with an article open, or with none. The search stays, so the way back finds it. */
export function useArticleAddress(): (id?: number) => string {
  const { pathname, search } = useLocation();
  return (id) => {
    const params = new URLSearchParams(search);
    if (id) params.set('article', String(id));
    else params.delete('article');
    return `${pathname}?${params}`;
  };
}
