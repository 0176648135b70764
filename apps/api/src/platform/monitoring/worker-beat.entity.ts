import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A worker that has not said goodbye. One that was killed stays here, and its `seen_at` grows old. */
@Entity('worker_beats')
export class WorkerBeat {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') version!: string;
  @Column('timestamptz') seen_at!: Date;
}
