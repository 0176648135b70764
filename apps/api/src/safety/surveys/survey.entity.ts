import { User } from '#people';
import { BelongsTo, NullableColumn, OneOf, Row } from '#platform';
import { Column, Entity, Index } from 'typeorm';

export const SURVEY_QUESTION_KINDS = ['rating', 'choice', 'text'] as const;

export const SURVEY_AUDIENCES = ['everyone', 'clients', 'learners'] as const;

export interface SurveyQuestion {
  /** Its number in the survey, from 1. */
  id: number;
  title: string;
  kind: (typeof SURVEY_QUESTION_KINDS)[number];
  /** What may be answered; empty for free text. */
  options: string[];
  required: boolean;
}

/** A short, flat feedback form. Its questions never change, so all its answers can be added up. */
@Entity('surveys')
export class Survey extends Row {
  @Column('text') title!: string;
  @NullableColumn('text') description!: string | null;
  /** Whose lists offer it. Its link works for anyone who is signed in. */
  @OneOf(SURVEY_AUDIENCES, { default: 'everyone' }) audience!: (typeof SURVEY_AUDIENCES)[number];
  @Column('jsonb') questions!: SurveyQuestion[];
  @Column('boolean', { default: false }) closed!: boolean;
}

@Entity('survey_replies')
@Index(['survey_id', 'user_id'], { unique: true })
export class SurveyReply extends Row {
  @Column('int') survey_id!: number;
  @BelongsTo(() => Survey, 'survey_id', 'CASCADE') survey!: Survey;
  @Column('int') user_id!: number;
  @BelongsTo(() => User, 'user_id') user!: User;
  /** By the question's id. */
  @Column('jsonb') answers!: Record<string, string>;
}
