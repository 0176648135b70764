import './catalogue.css';

import { useListOfferSectionsQuery, useListOffersQuery, type Offer } from '@dopusk/api-client/site';
import { MAX_PAGE_SIZE } from '@dopusk/roles';
import { formatMoney, formatMonths, NOUNS, plural } from '@dopusk/ru';
import { Paged, SearchFilter, useListParams } from '@dopusk/ui';
import { Badge, Button, Group, Modal, Text } from '@mantine/core';
import { IconArrowRight } from '@tabler/icons-react';
import { OfferDetails } from './offer-details';
import { Section, SectionTitle } from './section';

const EMPTY = {
  title: 'Каталог скоро появится',
  text: 'Напишите нам, кого и чему нужно обучить: форма внизу страницы.',
};

function OfferCard({ offer, onOpen }: { offer: Offer; onOpen: () => void }) {
  return (
    <article className="offer">
      <Group gap={6}>
        <Badge>{plural(offer.hours, NOUNS.hour)}</Badge>
        {offer.validity_months && <Badge color="gray">на {formatMonths(offer.validity_months)}</Badge>}
        {offer.is_sample && <Badge color="yellow">образец</Badge>}
      </Group>
      <h3>
        <button type="button" onClick={onOpen}>
          {offer.name}
        </button>
      </h3>
      <Text size="sm" c="dimmed" lineClamp={2}>
        {offer.description}
      </Text>
      <footer>
        {offer.price === null ? (
          <span>Цена по запросу</span>
        ) : (
          <span>
            <b>{formatMoney(offer.price)}</b> за человека
          </span>
        )}
        <IconArrowRight size={20} aria-hidden />
      </footer>
    </article>
  );
}

export function Catalogue() {
  const list = useListParams(['search', 'group_id']);
  const groupId = list.id('group_id');
  const opened = list.id('course_open');
  const offers = useListOffersQuery({ page: list.page, search: list.text('search'), groupId });
  const sections = useListOfferSectionsQuery({ perPage: MAX_PAGE_SIZE }).data?.items ?? [];
  const open = (course_open: number | null) => list.set({ course_open, page: list.id('page') });
  return (
    <Section id="courses">
      <div className="offers-heading">
        <SectionTitle title="Курсы" lead="Откройте курс, чтобы увидеть программу и получить её на почту." />
        <SearchFilter list={list} label="Найти курс" />
      </div>
      <div className="offer-sections" role="group" aria-label="Разделы каталога">
        {sections.length > 1 &&
          [{ id: undefined, name: 'Все' }, ...sections].map(({ id, name }) => (
            <Button
              key={name}
              radius="xl"
              px="sm"

              variant={id === groupId ? 'filled' : 'default'}
              aria-pressed={id === groupId}
              onClick={() => list.set({ group_id: id })}
            >
              {name}
            </Button>
          ))}
      </div>

      <Paged query={offers} list={list} empty={EMPTY}>
        {(items) => (
          <div className="offers">
            {items.map((offer) => (
              <OfferCard key={offer.id} offer={offer} onOpen={() => open(offer.id)} />
            ))}
          </div>
        )}
      </Paged>
      <Modal opened={Boolean(opened)} onClose={() => open(null)} title="О курсе" size="lg">
        {opened && <OfferDetails id={opened} />}
      </Modal>
    </Section>
  );
}
