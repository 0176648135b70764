import './hero.css';

import { pathTo } from '@dopusk/roles';
import { useCentre } from '@dopusk/shell';
import { Button, Container } from '@mantine/core';
import { IconCheck, IconCircleCheckFilled, IconQrcode } from '@tabler/icons-react';

const ANSWERS = ['Закончить работу', 'Остановиться и сообщить руководителю', 'Починить самому'];

/** A picture of the product, drawn in markup so that it is sharp and weighs nothing. */
function Illustration() {
  return (
    <div className="hero-picture" aria-hidden>
      <div className="hero-phone">
        <small>Итоговый тест · вопрос 7 из 10</small>
        <div className="hero-progress" />
        <b>Вы заметили, что инструмент неисправен. Что делать?</b>
        {ANSWERS.map((answer, index) => (
          <span key={answer} data-chosen={index === 1 || undefined}>
            {answer}
          </span>
        ))}
        <i>Дальше</i>
      </div>
      <div className="hero-paper">
        <small>Удостоверение</small>
        <b>о проверке знания требований охраны труда</b>
        <div>
          <span />
          <IconQrcode size={64} stroke={1.4} />
        </div>
      </div>
      <div className="hero-chip">
        <IconCircleCheckFilled size={26} />
        Допущен к работе
      </div>
    </div>
  );
}

export function Hero() {
  const { name, licence_number } = useCentre();
  const points = [licence_number && `Лицензия № ${licence_number}`, 'Документы с QR-кодом'];
  return (
    <section className="hero">
      <Container size="lg" className="hero-grid">
        <div>
          <h1>
            Обучение по&nbsp;охране&nbsp;труда <em>от&nbsp;заявки до&nbsp;удостоверения</em>
          </h1>
          <p>
            {name} обучает работников и проверяет их знания по правилам постановления Правительства №&nbsp;2464. Заявки,
            счета, результаты и документы — в одном кабинете.
          </p>
          <div className="hero-actions">
            <Button component="a" href="#courses" size="lg" color="#ffc94d" c="#1a2226">
              Выбрать курс
            </Button>
            <Button component="a" href={pathTo('registration')} size="lg" variant="outline" color="white">
              Стать клиентом
            </Button>
            <Button component="a" href="#check" variant="transparent" color="white" td="underline" hiddenFrom="md">
              Проверить документ
            </Button>
          </div>
          <ul>
            {points.filter(Boolean).map((point) => (
              <li key={point}>
                <IconCheck size={18} aria-hidden />
                {point}
              </li>
            ))}
          </ul>
        </div>
        <Illustration />
      </Container>
    </section>
  );
}
