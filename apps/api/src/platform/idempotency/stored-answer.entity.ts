import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

@Entity('stored_answers')
export class StoredAnswer {
  /** A hash of the user's id and their key. */
  @PrimaryColumn('text') id!: string;
  /** The request's hash and the answer. It may hold personal data, so it is encrypted and lasts about an hour. */
  @Column('text') sealed!: string;
  @Index() @Column('timestamptz') created_at!: Date;
}
