import type { Company } from '@dopusk/api-client/people';
import { Facts, Panel } from '@dopusk/ui';

export function PromoPanel({ promo }: Pick<Company, 'promo'>) {
  if (!promo || !Object.values(promo).some(Boolean)) return null;
  return (
    <Panel title="Откуда пришёл клиент" description="UTM-метки ссылки, после которой он зарегистрировался.">
      <Facts
        facts={{
          Источник: promo.utm_source,
          Канал: promo.utm_medium,
          Кампания: promo.utm_campaign,
          Объявление: promo.utm_content,
          'Ключевая фраза': promo.utm_term,
        }}
      />
    </Panel>
  );
}
