import { formatPhone } from '@dopusk/ru';
import { useCentre } from '@dopusk/shell';
import { IconMail, IconMapPin, IconPhone } from '@tabler/icons-react';
import { EnquiryForm } from './enquiry-form';
import { Section, SectionTitle } from './section';

export function ContactSection() {
  const { support_phone, support_email, support_address } = useCentre();
  return (
    <Section id="contacts" tone="grey">
      <div className="home-contacts">
        <div>
          <SectionTitle
            title="Поможем выбрать обучение"
            lead="Расскажите, кем работают ваши сотрудники. Мы подберём программы и посчитаем стоимость."
          />
          <address>
            {support_phone && (
              <a href={`tel:${support_phone}`}>
                <IconPhone aria-hidden />
                {formatPhone(support_phone)}
              </a>
            )}
            {support_email && (
              <a href={`mailto:${support_email}`}>
                <IconMail aria-hidden />
                {support_email}
              </a>
            )}
            {support_address && (
              <span>
                <IconMapPin aria-hidden />
                {support_address}
              </span>
            )}
          </address>
        </div>
        <div className="home-enquiry">
          <EnquiryForm />
        </div>
      </div>
    </Section>
  );
}
