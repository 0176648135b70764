// Generated from openapi.json by `npm run generate`. Do not edit.
import { api } from '../api';
const injectedRtkApi = api.injectEndpoints({
  endpoints: (build) => ({
    getDashboard: build.query<GetDashboardResponse, GetDashboardArgs>({
      query: (queryArg) => ({
        url: `/api/v1/stats/dashboard`,
        params: {
          company_id: queryArg.companyId,
          manager_id: queryArg.managerId,
          mentor_id: queryArg.mentorId,
          from: queryArg['from'],
          to: queryArg.to,
          compare: queryArg.compare,
          step: queryArg.step,
        },
      }),
      providesTags: ['data'],
    }),
    getTrainingTrend: build.query<GetTrainingTrendResponse, GetTrainingTrendArgs>({
      query: (queryArg) => ({
        url: `/api/v1/stats/training`,
        params: {
          company_id: queryArg.companyId,
          manager_id: queryArg.managerId,
          mentor_id: queryArg.mentorId,
          from: queryArg['from'],
          to: queryArg.to,
          compare: queryArg.compare,
          step: queryArg.step,
        },
      }),
      providesTags: ['data'],
    }),
    getRenewalsAhead: build.query<GetRenewalsAheadResponse, GetRenewalsAheadArgs>({
      query: (queryArg) => ({
        url: `/api/v1/stats/renewals-ahead`,
        params: {
          company_id: queryArg.companyId,
          manager_id: queryArg.managerId,
          mentor_id: queryArg.mentorId,
        },
      }),
      providesTags: ['data'],
    }),
    getDispatchTrend: build.query<GetDispatchTrendResponse, GetDispatchTrendArgs>({
      query: (queryArg) => ({
        url: `/api/v1/analytics/training_to_tracking/median_by_week`,
        params: {
          company_id: queryArg.companyId,
          manager_id: queryArg.managerId,
          mentor_id: queryArg.mentorId,
          from: queryArg['from'],
          to: queryArg.to,
          compare: queryArg.compare,
        },
      }),
      providesTags: ['data'],
    }),
    listSalesByManager: build.query<ListSalesByManagerResponse, ListSalesByManagerArgs>({
      query: (queryArg) => ({
        url: `/api/v1/stats/commercials`,
        params: {
          company_id: queryArg.companyId,
          manager_id: queryArg.managerId,
          mentor_id: queryArg.mentorId,
          from: queryArg['from'],
          to: queryArg.to,
          compare: queryArg.compare,
          page: queryArg.page,
          per_page: queryArg.perPage,
          search: queryArg.search,
          order_by: queryArg.orderBy,
        },
      }),
      providesTags: ['data'],
    }),
    listSalesByMentor: build.query<ListSalesByMentorResponse, ListSalesByMentorArgs>({
      query: (queryArg) => ({
        url: `/api/v1/stats/mentors`,
        params: {
          company_id: queryArg.companyId,
          manager_id: queryArg.managerId,
          mentor_id: queryArg.mentorId,
          from: queryArg['from'],
          to: queryArg.to,
          compare: queryArg.compare,
          page: queryArg.page,
          per_page: queryArg.perPage,
          search: queryArg.search,
          order_by: queryArg.orderBy,
        },
      }),
      providesTags: ['data'],
    }),
    listSalesByCourse: build.query<ListSalesByCourseResponse, ListSalesByCourseArgs>({
      query: (queryArg) => ({
        url: `/api/v1/stats/courses`,
        params: {
          company_id: queryArg.companyId,
          manager_id: queryArg.managerId,
          mentor_id: queryArg.mentorId,
          from: queryArg['from'],
          to: queryArg.to,
          compare: queryArg.compare,
          page: queryArg.page,
          per_page: queryArg.perPage,
          search: queryArg.search,
          order_by: queryArg.orderBy,
        },
      }),
      providesTags: ['data'],
    }),
    listSalesByCompany: build.query<ListSalesByCompanyResponse, ListSalesByCompanyArgs>({
      query: (queryArg) => ({
        url: `/api/v1/stats/by-company`,
        params: {
          company_id: queryArg.companyId,
          manager_id: queryArg.managerId,
          mentor_id: queryArg.mentorId,
          from: queryArg['from'],
          to: queryArg.to,
          compare: queryArg.compare,
          page: queryArg.page,
          per_page: queryArg.perPage,
          search: queryArg.search,
          order_by: queryArg.orderBy,
        },
      }),
      providesTags: ['data'],
    }),
    listSalesByTag: build.query<ListSalesByTagResponse, ListSalesByTagArgs>({
      query: (queryArg) => ({
        url: `/api/v1/stats/tags`,
        params: {
          company_id: queryArg.companyId,
          manager_id: queryArg.managerId,
          mentor_id: queryArg.mentorId,
          from: queryArg['from'],
          to: queryArg.to,
          compare: queryArg.compare,
          page: queryArg.page,
          per_page: queryArg.perPage,
          search: queryArg.search,
          order_by: queryArg.orderBy,
        },
      }),
      providesTags: ['data'],
    }),
    listPassRates: build.query<ListPassRatesResponse, ListPassRatesArgs>({
      query: (queryArg) => ({
        url: `/api/v1/stats/pass-rates`,
        params: {
          company_id: queryArg.companyId,
          manager_id: queryArg.managerId,
          mentor_id: queryArg.mentorId,
          from: queryArg['from'],
          to: queryArg.to,
          compare: queryArg.compare,
          page: queryArg.page,
          per_page: queryArg.perPage,
          search: queryArg.search,
          order_by: queryArg.orderBy,
        },
      }),
      providesTags: ['data'],
    }),
    listHardestQuestions: build.query<ListHardestQuestionsResponse, ListHardestQuestionsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/stats/questions`,
        params: {
          company_id: queryArg.companyId,
          manager_id: queryArg.managerId,
          mentor_id: queryArg.mentorId,
          from: queryArg['from'],
          to: queryArg.to,
          compare: queryArg.compare,
          page: queryArg.page,
          per_page: queryArg.perPage,
          search: queryArg.search,
          order_by: queryArg.orderBy,
        },
      }),
      providesTags: ['data'],
    }),
    getStatRows: build.query<GetStatRowsResponse, GetStatRowsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/stats/rows`,
        params: {
          company_id: queryArg.companyId,
          manager_id: queryArg.managerId,
          mentor_id: queryArg.mentorId,
          from: queryArg['from'],
          to: queryArg.to,
          measure: queryArg.measure,
          by: queryArg.by,
          key: queryArg.key,
          page: queryArg.page,
          per_page: queryArg.perPage,
        },
      }),
      providesTags: ['data'],
    }),
    getPeriodSummary: build.query<GetPeriodSummaryResponse, GetPeriodSummaryArgs>({
      query: (queryArg) => ({
        url: `/api/v1/companies/${encodeURIComponent(String(queryArg.id))}/period_report`,
        params: {
          from: queryArg['from'],
          to: queryArg.to,
        },
      }),
      providesTags: ['data'],
    }),
  }),
  overrideExisting: false,
});
export { injectedRtkApi as statsApi };
export type GetDashboardResponse = /** status 200 Success */ StatTrend;
export type GetDashboardArgs = {
  companyId?: number;
  managerId?: number;
  /** Companies of this mentor and their team */
  mentorId?: number;
  /** By default, the 1st of the month 11 months before `to` */
  from?: string;
  /** By default, today. Days are those of the centre's time zone */
  to?: string;
  /** With the period before, or the same days a year earlier */
  compare?: 'previous' | 'year' | 'none';
  /** By default, chosen by the period's length */
  step?: 'day' | 'week' | 'month';
};
export type GetTrainingTrendResponse = /** status 200 Success */ StatTrend;
export type GetTrainingTrendArgs = {
  companyId?: number;
  managerId?: number;
  /** Companies of this mentor and their team */
  mentorId?: number;
  /** By default, the 1st of the month 11 months before `to` */
  from?: string;
  /** By default, today. Days are those of the centre's time zone */
  to?: string;
  /** With the period before, or the same days a year earlier */
  compare?: 'previous' | 'year' | 'none';
  /** By default, chosen by the period's length */
  step?: 'day' | 'week' | 'month';
};
export type GetRenewalsAheadResponse = /** status 200 Success */ StatTrend;
export type GetRenewalsAheadArgs = {
  companyId?: number;
  managerId?: number;
  /** Companies of this mentor and their team */
  mentorId?: number;
};
export type GetDispatchTrendResponse = /** status 200 Success */ StatTrend;
export type GetDispatchTrendArgs = {
  companyId?: number;
  managerId?: number;
  /** Companies of this mentor and their team */
  mentorId?: number;
  /** By default, the 1st of the month 11 months before `to` */
  from?: string;
  /** By default, today. Days are those of the centre's time zone */
  to?: string;
  /** With the period before, or the same days a year earlier */
  compare?: 'previous' | 'year' | 'none';
};
export type ListSalesByManagerResponse = /** status 200 Success */ StatTable;
export type ListSalesByManagerArgs = {
  companyId?: number;
  managerId?: number;
  /** Companies of this mentor and their team */
  mentorId?: number;
  /** By default, the 1st of the month 11 months before `to` */
  from?: string;
  /** By default, today. Days are those of the centre's time zone */
  to?: string;
  /** With the period before, or the same days a year earlier */
  compare?: 'previous' | 'year' | 'none';
  page?: number;
  perPage?: number;
  search?: string;
  orderBy?:
    | 'sales'
    | '-sales'
    | 'bids'
    | '-bids'
    | 'places'
    | '-places'
    | 'invoiced'
    | '-invoiced'
    | 'paid'
    | '-paid'
    | 'owed'
    | '-owed'
    | 'checked'
    | '-checked'
    | 'trained'
    | '-trained'
    | 'pass_rate'
    | '-pass_rate'
    | 'first_try_rate'
    | '-first_try_rate'
    | 'answers'
    | '-answers'
    | 'error_rate'
    | '-error_rate'
    | 'renewals'
    | '-renewals'
    | 'renewal_amount'
    | '-renewal_amount'
    | 'dispatch_days'
    | '-dispatch_days'
    | 'dispatched'
    | '-dispatched'
    | 'name'
    | '-name';
};
export type ListSalesByMentorResponse = /** status 200 Success */ StatTable;
export type ListSalesByMentorArgs = {
  companyId?: number;
  managerId?: number;
  /** Companies of this mentor and their team */
  mentorId?: number;
  /** By default, the 1st of the month 11 months before `to` */
  from?: string;
  /** By default, today. Days are those of the centre's time zone */
  to?: string;
  /** With the period before, or the same days a year earlier */
  compare?: 'previous' | 'year' | 'none';
  page?: number;
  perPage?: number;
  search?: string;
  orderBy?:
    | 'sales'
    | '-sales'
    | 'bids'
    | '-bids'
    | 'places'
    | '-places'
    | 'invoiced'
    | '-invoiced'
    | 'paid'
    | '-paid'
    | 'owed'
    | '-owed'
    | 'checked'
    | '-checked'
    | 'trained'
    | '-trained'
    | 'pass_rate'
    | '-pass_rate'
    | 'first_try_rate'
    | '-first_try_rate'
    | 'answers'
    | '-answers'
    | 'error_rate'
    | '-error_rate'
    | 'renewals'
    | '-renewals'
    | 'renewal_amount'
    | '-renewal_amount'
    | 'dispatch_days'
    | '-dispatch_days'
    | 'dispatched'
    | '-dispatched'
    | 'name'
    | '-name';
};
export type ListSalesByCourseResponse = /** status 200 Success */ StatTable;
export type ListSalesByCourseArgs = {
  companyId?: number;
  managerId?: number;
  /** Companies of this mentor and their team */
  mentorId?: number;
  /** By default, the 1st of the month 11 months before `to` */
  from?: string;
  /** By default, today. Days are those of the centre's time zone */
  to?: string;
  /** With the period before, or the same days a year earlier */
  compare?: 'previous' | 'year' | 'none';
  page?: number;
  perPage?: number;
  search?: string;
  orderBy?:
    | 'sales'
    | '-sales'
    | 'bids'
    | '-bids'
    | 'places'
    | '-places'
    | 'invoiced'
    | '-invoiced'
    | 'paid'
    | '-paid'
    | 'owed'
    | '-owed'
    | 'checked'
    | '-checked'
    | 'trained'
    | '-trained'
    | 'pass_rate'
    | '-pass_rate'
    | 'first_try_rate'
    | '-first_try_rate'
    | 'answers'
    | '-answers'
    | 'error_rate'
    | '-error_rate'
    | 'renewals'
    | '-renewals'
    | 'renewal_amount'
    | '-renewal_amount'
    | 'dispatch_days'
    | '-dispatch_days'
    | 'dispatched'
    | '-dispatched'
    | 'name'
    | '-name';
};
export type ListSalesByCompanyResponse = /** status 200 Success */ StatTable;
export type ListSalesByCompanyArgs = {
  companyId?: number;
  managerId?: number;
  /** Companies of this mentor and their team */
  mentorId?: number;
  /** By default, the 1st of the month 11 months before `to` */
  from?: string;
  /** By default, today. Days are those of the centre's time zone */
  to?: string;
  /** With the period before, or the same days a year earlier */
  compare?: 'previous' | 'year' | 'none';
  page?: number;
  perPage?: number;
  search?: string;
  orderBy?:
    | 'sales'
    | '-sales'
    | 'bids'
    | '-bids'
    | 'places'
    | '-places'
    | 'invoiced'
    | '-invoiced'
    | 'paid'
    | '-paid'
    | 'owed'
    | '-owed'
    | 'checked'
    | '-checked'
    | 'trained'
    | '-trained'
    | 'pass_rate'
    | '-pass_rate'
    | 'first_try_rate'
    | '-first_try_rate'
    | 'answers'
    | '-answers'
    | 'error_rate'
    | '-error_rate'
    | 'renewals'
    | '-renewals'
    | 'renewal_amount'
    | '-renewal_amount'
    | 'dispatch_days'
    | '-dispatch_days'
    | 'dispatched'
    | '-dispatched'
    | 'name'
    | '-name';
};
export type ListSalesByTagResponse = /** status 200 Success */ StatTable;
export type ListSalesByTagArgs = {
  companyId?: number;
  managerId?: number;
  /** Companies of this mentor and their team */
  mentorId?: number;
  /** By default, the 1st of the month 11 months before `to` */
  from?: string;
  /** By default, today. Days are those of the centre's time zone */
  to?: string;
  /** With the period before, or the same days a year earlier */
  compare?: 'previous' | 'year' | 'none';
  page?: number;
  perPage?: number;
  search?: string;
  orderBy?:
    | 'sales'
    | '-sales'
    | 'bids'
    | '-bids'
    | 'places'
    | '-places'
    | 'invoiced'
    | '-invoiced'
    | 'paid'
    | '-paid'
    | 'owed'
    | '-owed'
    | 'checked'
    | '-checked'
    | 'trained'
    | '-trained'
    | 'pass_rate'
    | '-pass_rate'
    | 'first_try_rate'
    | '-first_try_rate'
    | 'answers'
    | '-answers'
    | 'error_rate'
    | '-error_rate'
    | 'renewals'
    | '-renewals'
    | 'renewal_amount'
    | '-renewal_amount'
    | 'dispatch_days'
    | '-dispatch_days'
    | 'dispatched'
    | '-dispatched'
    | 'name'
    | '-name';
};
export type ListPassRatesResponse = /** status 200 Success */ StatTable;
export type ListPassRatesArgs = {
  companyId?: number;
  managerId?: number;
  /** Companies of this mentor and their team */
  mentorId?: number;
  /** By default, the 1st of the month 11 months before `to` */
  from?: string;
  /** By default, today. Days are those of the centre's time zone */
  to?: string;
  /** With the period before, or the same days a year earlier */
  compare?: 'previous' | 'year' | 'none';
  page?: number;
  perPage?: number;
  search?: string;
  orderBy?:
    | 'sales'
    | '-sales'
    | 'bids'
    | '-bids'
    | 'places'
    | '-places'
    | 'invoiced'
    | '-invoiced'
    | 'paid'
    | '-paid'
    | 'owed'
    | '-owed'
    | 'checked'
    | '-checked'
    | 'trained'
    | '-trained'
    | 'pass_rate'
    | '-pass_rate'
    | 'first_try_rate'
    | '-first_try_rate'
    | 'answers'
    | '-answers'
    | 'error_rate'
    | '-error_rate'
    | 'renewals'
    | '-renewals'
    | 'renewal_amount'
    | '-renewal_amount'
    | 'dispatch_days'
    | '-dispatch_days'
    | 'dispatched'
    | '-dispatched'
    | 'name'
    | '-name';
};
export type ListHardestQuestionsResponse = /** status 200 Success */ StatTable;
export type ListHardestQuestionsArgs = {
  companyId?: number;
  managerId?: number;
  /** Companies of this mentor and their team */
  mentorId?: number;
  /** By default, the 1st of the month 11 months before `to` */
  from?: string;
  /** By default, today. Days are those of the centre's time zone */
  to?: string;
  /** With the period before, or the same days a year earlier */
  compare?: 'previous' | 'year' | 'none';
  page?: number;
  perPage?: number;
  search?: string;
  orderBy?:
    | 'sales'
    | '-sales'
    | 'bids'
    | '-bids'
    | 'places'
    | '-places'
    | 'invoiced'
    | '-invoiced'
    | 'paid'
    | '-paid'
    | 'owed'
    | '-owed'
    | 'checked'
    | '-checked'
    | 'trained'
    | '-trained'
    | 'pass_rate'
    | '-pass_rate'
    | 'first_try_rate'
    | '-first_try_rate'
    | 'answers'
    | '-answers'
    | 'error_rate'
    | '-error_rate'
    | 'renewals'
    | '-renewals'
    | 'renewal_amount'
    | '-renewal_amount'
    | 'dispatch_days'
    | '-dispatch_days'
    | 'dispatched'
    | '-dispatched'
    | 'name'
    | '-name';
};
export type GetStatRowsResponse = /** status 200 Success */ StatRows;
export type GetStatRowsArgs = {
  companyId?: number;
  managerId?: number;
  /** Companies of this mentor and their team */
  mentorId?: number;
  /** By default, the 1st of the month 11 months before `to` */
  from?: string;
  /** By default, today. Days are those of the centre's time zone */
  to?: string;
  measure:
    | 'sales'
    | 'bids'
    | 'places'
    | 'invoiced'
    | 'paid'
    | 'owed'
    | 'checked'
    | 'trained'
    | 'pass_rate'
    | 'first_try_rate'
    | 'answers'
    | 'error_rate'
    | 'renewals'
    | 'renewal_amount'
    | 'dispatch_days'
    | 'dispatched';
  /** The table that the number stands in */
  by?: 'manager' | 'mentor' | 'company' | 'tag' | 'course' | 'question';
  /** Its `key`; left out for the row whose key is null */
  key?: string;
  page?: number;
  perPage?: number;
};
export type GetPeriodSummaryResponse = /** status 200 Success */ StatTrend;
export type GetPeriodSummaryArgs = {
  id: number;
  /** By default, the 1st of the month 11 months before `to` */
  from?: string;
  /** By default, today. Days are those of the centre's time zone */
  to?: string;
};
export type StatMeasure =
  | 'sales'
  | 'bids'
  | 'places'
  | 'invoiced'
  | 'paid'
  | 'owed'
  | 'checked'
  | 'trained'
  | 'pass_rate'
  | 'first_try_rate'
  | 'answers'
  | 'error_rate'
  | 'renewals'
  | 'renewal_amount'
  | 'dispatch_days'
  | 'dispatched';
export type StatSeries = {
  /** Kopecks, a count, percent or days; null for a share or median of nothing */
  value: number | null;
  points: {
    from: string;
    to: string;
    /** Kopecks, a count, percent or days; null for a share or median of nothing */
    value: number | null;
  }[];
};
export type StatFigure = {
  measure: StatMeasure;
  current: StatSeries;
  previous: StatSeries | null;
};
export type StatTrend = {
  period: {
    from: string;
    to: string;
  };
  previous_period: {
    from: string;
    to: string;
  } | null;
  step: 'day' | 'week' | 'month';
  figures: StatFigure[];
};
export type ErrorBody = {
  /** In Russian; ends with a machine code such as `#bid_paid` */
  message: string;
  /** Keyed by the path of a field, such as `members.0.name` */
  messages: {
    [key: string]: string[];
  };
};
export type StatTableRow = {
  /** An id or a tag; null for the row of those that have none */
  key: string | null;
  name: string;
  note: string | null;
  /** By measure */
  values: {
    [key: string]: number | null;
  };
  /** The first measure in the period that is compared */
  previous: number | null;
};
export type StatTable = {
  items: StatTableRow[];
  total: number;
  page: number;
  per_page: number;
  period: {
    from: string;
    to: string;
  };
  previous_period: {
    from: string;
    to: string;
  } | null;
  by: 'manager' | 'mentor' | 'company' | 'tag' | 'course' | 'question';
  measures: StatMeasure[];
  /** Of the first measure, on any page */
  highest: number;
};
export type StatRow = {
  id: number;
  day: string;
  title: string;
  note: string | null;
  company_id: number;
  company_name: string;
  bid_id: number | null;
  learner_id: number | null;
  /** What the row adds to a sum; 1 or 0 towards a share; days towards a median */
  value: number;
};
export type StatRows = {
  items: StatRow[];
  total: number;
  page: number;
  per_page: number;
  /** Kopecks, a count, percent or days; null for a share or median of nothing */
  value: number | null;
  /** Of all the rows' values */
  sum: number;
  /** The name of the row that `by` and `key` choose */
  subject: string | null;
};
export const {
  useGetDashboardQuery,
  useGetTrainingTrendQuery,
  useGetRenewalsAheadQuery,
  useGetDispatchTrendQuery,
  useListSalesByManagerQuery,
  useListSalesByMentorQuery,
  useListSalesByCourseQuery,
  useListSalesByCompanyQuery,
  useListSalesByTagQuery,
  useListPassRatesQuery,
  useListHardestQuestionsQuery,
  useGetStatRowsQuery,
  useGetPeriodSummaryQuery,
} = injectedRtkApi;
