import './shelves.css';

import type { HelpArticleBrief } from '@dopusk/api-client/help';
import { Panel } from '@dopusk/ui';
import { Badge } from '@mantine/core';
import { IconChevronRight } from '@tabler/icons-react';
import { Link } from 'react-router-dom';
import { useArticleAddress } from './use-article-address';

/** Tutorials by category. What a search has found stays in one list, the best first. */
export function Shelves({ articles, isFound }: { articles: HelpArticleBrief[]; isFound: boolean }) {
  const addressOf = useArticleAddress();
  const shelfOf = ({ category_name }: HelpArticleBrief) => (isFound ? 'Найденные статьи' : (category_name ?? 'Разное'));
  if (articles.length === 0) return null;
  return (
    <div className="help-shelves" data-single={isFound || undefined}>
      {[...new Set(articles.map(shelfOf))].map((shelf) => (
        <Panel key={shelf} title={shelf} flush>
          {articles
            .filter((article) => shelfOf(article) === shelf)
            .map(({ id, title, excerpt, draft }) => (
              <Link key={id} to={addressOf(id)} className="help-link">
                <span>
                  <strong>{title}</strong> {draft && <Badge color="gray">Черновик</Badge>}
                  <small>{excerpt}</small>
                </span>
                <IconChevronRight size={18} aria-hidden />
              </Link>
            ))}
        </Panel>
      ))}
    </div>
  );
}
