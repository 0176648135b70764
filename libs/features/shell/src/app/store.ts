import { api, isRequestFailure, type RequestFailure } from '@dopusk/api-client';
import { reportFailure } from '@dopusk/ui';
import {
  configureStore,
  createSlice,
  isRejectedWithValue,
  type Middleware,
  type PayloadAction,
} from '@reduxjs/toolkit';
import { goToSignIn } from '../session/sign-out';

const failures = createSlice({
  name: 'failures',
  initialState: { unanswered: null as RequestFailure | null },
  reducers: {
    gotNoAnswer(state, { payload }: PayloadAction<RequestFailure>) {
      state.unanswered = payload;
    },
  },
});

const endpointOf = (meta: unknown) => (meta as { arg?: { endpointName?: string } }).arg?.endpointName;

/** The one handler of failed requests. Screens add only what helps in place, such as a field's error. */
const handleFailures: Middleware = (store) => (next) => (action) => {
  if (isRejectedWithValue(action) && isRequestFailure(action.payload)) {
    const failure = action.payload;
    if (failure.status === null) store.dispatch(failures.actions.gotNoAnswer(failure));
    if (failure.status === 401 && endpointOf(action.meta) !== 'signIn') goToSignIn();
    else reportFailure(failure);
  }
  return next(action);
};

export const createStore = () =>
  configureStore({
    reducer: { [api.reducerPath]: api.reducer, failures: failures.reducer },
    middleware: (defaults) => defaults({ serializableCheck: false }).concat(api.middleware, handleFailures),
  });
