import { SessionActors } from '#platform';
import { Module } from '@nestjs/common';
import { PassportModule } from '@nestjs/passport';
import { AccountLinks } from '../one-time/account-links';
import { OneTimeCodes } from '../one-time/one-time-codes';
import { SecondStep } from '../two-factor/second-step';
import { AccountAccess } from './account-access';
import { AccountLetters } from './account-letters';
import { AccountsController } from './accounts.controller';
import { AccountsService } from './accounts.service';
import { Actors } from './actors';
import { ConfirmedEmails } from './confirmed-emails';
import { CurrentUserService } from './current-user.service';
import { FirstPasswordTerm } from './first-password-term';
import { PasswordStrategy, SessionSerializer } from './passport';
import { OptionalMail } from './optional-mail';
import { GuessablePasswords } from './guessable-passwords';
import { PasswordCheck } from './password-check';
import { Passwords } from './passwords';

const SERVICES = [
  AccountAccess,
  AccountLetters,
  OptionalMail,
  AccountLinks,
  AccountsService,
  ConfirmedEmails,
  CurrentUserService,
  GuessablePasswords,
  OneTimeCodes,
  PasswordCheck,
  Passwords,
  SecondStep,
];

@Module({
  imports: [PassportModule.register({ session: true })],
  controllers: [AccountsController],
  providers: [
    ...SERVICES,
    Actors,
    { provide: SessionActors, useExisting: Actors },
    FirstPasswordTerm,
    PasswordStrategy,
    SessionSerializer,
  ],
  exports: SERVICES,
})
export class AccountsModule {}
