import { pathTo } from '@dopusk/roles';
import {
  IconArrowRight,
  IconCertificate,
  IconDeviceMobile,
  IconFileInvoice,
  IconFileSpreadsheet,
} from '@tabler/icons-react';
import { Link } from 'react-router-dom';
import { Section, SectionTitle } from './section';

const STEPS = [
  {
    icon: IconFileSpreadsheet,
    title: 'Загрузите список',
    text: 'Подойдёт ваша таблица из Excel или 1С. Переписывать её в шаблон не нужно.',
  },
  {
    icon: IconFileInvoice,
    title: 'Оформите заявку',
    text: 'Выберите курсы и сотрудников. Счёт с QR-кодом для оплаты появится в кабинете.',
  },
  {
    icon: IconDeviceMobile,
    title: 'Сотрудники учатся',
    text: 'Читают материалы и сдают тест с телефона. Вы видите, кто уже сдал, а кто не начинал.',
  },
  {
    icon: IconCertificate,
    title: 'Получите документы',
    text: 'Протокол и удостоверения — в кабинете, оригиналы — почтой. Сведения передадим в реестр Минтруда.',
  },
];

const GUIDES = [
  { to: pathTo('clientInstruction'), title: 'Вы отвечаете за обучение', text: 'Как обучить сотрудников, шаг за шагом' },
  { to: pathTo('learnerInstruction'), title: 'Вас направили учиться', text: 'Как войти, пройти курс и сдать тест' },
];

export function HowItWorks() {
  return (
    <Section id="how" tone="grey">
      <SectionTitle title="Как это работает" lead="Четыре шага, и все в личном кабинете." />
      <ol className="home-steps">
        {STEPS.map(({ icon: StepIcon, title, text }) => (
          <li key={title}>
            <span>
              <StepIcon size={26} stroke={1.6} aria-hidden />
            </span>
            <h3>{title}</h3>
            <p>{text}</p>
          </li>
        ))}
      </ol>
      <div className="home-guides">
        {GUIDES.map(({ to, title, text }) => (
          <Link key={to} to={to}>
            <span>
              <b>{title}</b>
              {text}
            </span>
            <IconArrowRight size={20} aria-hidden />
          </Link>
        ))}
      </div>
    </Section>
  );
}
