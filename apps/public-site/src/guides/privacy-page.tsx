import { useGetPrivacyPolicyQuery } from '@dopusk/api-client/site';
import { ROUTES } from '@dopusk/roles';
import { Loaded } from '@dopusk/ui';
import { PrintableText } from './guide';

export default function PrivacyPage() {
  return (
    <PrintableText title={ROUTES.privacy.title}>
      <Loaded query={useGetPrivacyPolicyQuery()}>
        {({ sections }) =>
          sections.map(({ title, paragraphs }, place) => (
            <section key={place}>
              {title && <h2>{title}</h2>}
              {paragraphs.map((paragraph, index) => (
                <p key={index}>{paragraph}</p>
              ))}
            </section>
          ))
        }
      </Loaded>
    </PrintableText>
  );
}
