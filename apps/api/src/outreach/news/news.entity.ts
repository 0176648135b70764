import { NullableColumn, Row, UniqueOr } from '#platform';
import { Column, Entity } from 'typeorm';

/** The admin's message to all clients. Its text identifies it, since it is deleted by its text. */
@Entity('news')
@UniqueOr('news_message', {
  columns: ['message'],
  field: 'message',
  code: 'news_repeated',
  message: 'Такая новость уже разослана. Измените текст или сначала удалите прежнюю.',
})
export class News extends Row {
  @Column('text') message!: string;
  @NullableColumn('text') link!: string | null;
  @Column('int', { default: 0 }) recipients_count!: number;
}
