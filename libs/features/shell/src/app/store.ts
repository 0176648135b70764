import { api, asksForOtp, isRequestFailure, type RequestFailure } from '@dopusk/api-client';
import { reportFailure } from '@dopusk/ui';
import {
  configureStore,
  createSlice,
  isFulfilled,
  isRejectedWithValue,
  type Middleware,
  type PayloadAction,
} from '@reduxjs/toolkit';
import { goToSignIn } from '../session/sign-out';
import { noteGoalOf } from '../third-party/pending-goals';

const failures = createSlice({
  name: 'failures',
  initialState: { unanswered: null as RequestFailure | null },
  reducers: {
    gotNoAnswer(state, { payload }: PayloadAction<RequestFailure>) {
      state.unanswered = payload;
    },
  },
});

const callOf = (meta: unknown) => (meta as { arg?: { endpointName?: string; queryCacheKey?: string } }).arg ?? {};

type State = Record<typeof api.reducerPath, ReturnType<typeof api.reducer>>;

/** Deleting the record on screen refreshes it before its page closes, and that 404 is no news. */
const isRefreshOfDeleted = (state: State, { status }: RequestFailure, meta: unknown) =>
  status === 404 && state[api.reducerPath].queries[callOf(meta).queryCacheKey ?? '']?.data !== undefined;

/** The one handler of failed requests. Screens add only what helps in place, such as a field's error. */
const handleFailures: Middleware = (store) => (next) => (action) => {
  if (isRejectedWithValue(action) && isRequestFailure(action.payload) && !asksForOtp(action.payload)) {
    const failure = action.payload;
    if (failure.status === null) store.dispatch(failures.actions.gotNoAnswer(failure));
    if (failure.status === 401 && callOf(action.meta).endpointName !== 'signIn') goToSignIn();
    else if (!isRefreshOfDeleted(store.getState() as State, failure, action.meta)) reportFailure(failure);
  }
  return next(action);
};

const noteGoals: Middleware = () => (next) => (action) => {
  if (isFulfilled(action)) noteGoalOf(callOf(action.meta).endpointName);
  return next(action);
};

export const createStore = () =>
  configureStore({
    reducer: { [api.reducerPath]: api.reducer, failures: failures.reducer },
    middleware: (defaults) => defaults({ serializableCheck: false }).concat(api.middleware, handleFailures, noteGoals),
  });
