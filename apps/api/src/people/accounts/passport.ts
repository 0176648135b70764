import { AppError, Throttle, validate, visitorOf, type Actor } from '#platform';
import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { AuthGuard, PassportSerializer, PassportStrategy } from '@nestjs/passport';
import type { Request } from 'express';
import { Strategy } from 'passport-local';
import { signInLimits } from './account-limits';
import { SignIn } from './account.schemas';
import { AccountsService } from './accounts.service';

@Injectable()
export class PasswordStrategy extends PassportStrategy(Strategy) {
  constructor(
    private readonly accounts: AccountsService,
    private readonly throttle: Throttle,
  ) {
    super({ usernameField: 'login', passReqToCallback: true });
  }

  async validate(request: Request, identifier: string, password: string): Promise<Actor> {
    const limits = signInLimits(identifier, visitorOf(request).ip);
    const actor = await this.throttle.countFailure(limits, () => this.accounts.authenticate(identifier, password));
    if (!actor) throw new AppError(401, 'wrong_credentials', 'Неверный логин или пароль.');
    return actor;
  }
}

/** Checks the password and starts a fresh session. */
@Injectable()
export class SignInGuard extends AuthGuard('local') implements CanActivate {
  override async canActivate(context: ExecutionContext): Promise<boolean> {
    const request = context.switchToHttp().getRequest<Request>();
    // Guards run before pipes, and the strategy reads a single field.
    const { login, email, phone, password } = validate(SignIn, request.body ?? {});
    request.body = { login: login ?? email ?? phone, password };
    await super.canActivate(context);
    await this.logIn(request);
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
