import { AppError, Throttle, validate, visitorOf, type Actor } from '#platform';
import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { AuthGuard, PassportSerializer, PassportStrategy } from '@nestjs/passport';
import type { Request } from 'express';
import { Strategy } from 'passport-local';
import { SecondStep } from '../two-factor/second-step';
import { AccountAccess } from './account-access';
import { signInLimits } from './account-limits';
import { SignIn } from './account.schemas';
import { AccountsService } from './accounts.service';
import { FirstPasswordTerm } from './first-password-term';
import { startSession } from './start-session';

@Injectable()
export class PasswordStrategy extends PassportStrategy(Strategy) {
  constructor(
    private readonly accounts: AccountsService,
    private readonly term: FirstPasswordTerm,
    private readonly secondStep: SecondStep,
    private readonly access: AccountAccess,
    private readonly throttle: Throttle,
  ) {
    super({ usernameField: 'login', passReqToCallback: true });
  }

  async validate(request: Request, identifier: string, password: string): Promise<Actor> {
    const visitor = visitorOf(request);
    const user = await this.throttle.countFailure(signInLimits(identifier, visitor.ip), () =>
      this.accounts.authenticate(identifier, password, visitor.ip),
    );
    if (!user) throw new AppError(401, 'wrong_credentials', 'Неверный логин или пароль.');
    this.term.refuseExpired(user);
    await this.secondStep.demand(user.id, (request.body as { otp?: string | null }).otp, visitor.ip);
    return this.access.admit(user, visitor);
  }
}

/** Checks the password and the second factor, and starts a fresh session. */
@Injectable()
export class SignInGuard extends AuthGuard('local') implements CanActivate {
  override async canActivate(context: ExecutionContext): Promise<boolean> {
    const request = context.switchToHttp().getRequest<Request>();
    // Guards run before pipes, and the strategy reads a single field.
    const { login, email, phone, password, otp } = validate(SignIn, request.body ?? {});
    request.body = { login: login ?? email ?? phone, password, otp };
    await super.canActivate(context);
    await startSession(request, request.user as Actor);
    return true;
  }
}

/** The store reads the actor afresh with each session, so there is nothing to translate. */
@Injectable()
export class SessionSerializer extends PassportSerializer {
  serializeUser(actor: Actor, done: (error: unknown, actor: Actor) => void): void {
    done(null, actor);
  }

  deserializeUser(actor: Actor, done: (error: unknown, actor: Actor) => void): void {
    done(null, actor);
  }
}
