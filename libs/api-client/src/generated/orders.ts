// Generated from openapi.json by `npm run generate`. Do not edit.
import { api } from '../api';
const injectedRtkApi = api.injectEndpoints({
  endpoints: (build) => ({
    listBidPapers: build.query<ListBidPapersResponse, ListBidPapersArgs>({
      query: (queryArg) => ({
        url: `/api/v1/bids/${encodeURIComponent(String(queryArg.id))}/papers`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
        },
      }),
      providesTags: ['data'],
    }),
    drawUpContract: build.mutation<DrawUpContractResponse, DrawUpContractArgs>({
      query: (queryArg) => ({
        url: `/api/v1/bids/${encodeURIComponent(String(queryArg.id))}/spec`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    issueAct: build.mutation<IssueActResponse, IssueActArgs>({
      query: (queryArg) => ({
        url: `/api/v1/bids/${encodeURIComponent(String(queryArg.id))}/act`,
        method: 'POST',
      }),
      invalidatesTags: ['data'],
    }),
    getReconciliation: build.query<GetReconciliationResponse, GetReconciliationArgs>({
      query: (queryArg) => ({
        url: `/api/v1/companies/${encodeURIComponent(String(queryArg.id))}/reconciliation`,
        params: {
          from: queryArg['from'],
          to: queryArg.to,
        },
      }),
      providesTags: ['data'],
    }),
    uploadStatement: build.mutation<UploadStatementResponse, UploadStatementArgs>({
      query: (queryArg) => ({
        url: `/api/v1/bank-statements`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    listBankReceipts: build.query<ListBankReceiptsResponse, ListBankReceiptsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/bank-receipts`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          search: queryArg.search,
          status: queryArg.status,
        },
      }),
      providesTags: ['data'],
    }),
    listPayableBids: build.query<ListPayableBidsResponse, ListPayableBidsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/bank-receipts/payable-bids`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          search: queryArg.search,
        },
      }),
      providesTags: ['data'],
    }),
    confirmBankReceipt: build.mutation<ConfirmBankReceiptResponse, ConfirmBankReceiptArgs>({
      query: (queryArg) => ({
        url: `/api/v1/bank-receipts/${encodeURIComponent(String(queryArg.id))}/confirm`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    dismissBankReceipt: build.mutation<DismissBankReceiptResponse, DismissBankReceiptArgs>({
      query: (queryArg) => ({
        url: `/api/v1/bank-receipts/${encodeURIComponent(String(queryArg.id))}/dismissal`,
        method: 'PUT',
      }),
      invalidatesTags: ['data'],
    }),
    reopenBankReceipt: build.mutation<ReopenBankReceiptResponse, ReopenBankReceiptArgs>({
      query: (queryArg) => ({
        url: `/api/v1/bank-receipts/${encodeURIComponent(String(queryArg.id))}/dismissal`,
        method: 'DELETE',
      }),
      invalidatesTags: ['data'],
    }),
    listAllBids: build.query<ListAllBidsResponse, ListAllBidsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/bids`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          company_id: queryArg.companyId,
          course_id: queryArg.courseId,
          manager_id: queryArg.managerId,
          mentor_id: queryArg.mentorId,
          tag: queryArg.tag,
          created_from: queryArg.createdFrom,
          created_to: queryArg.createdTo,
          has_vacant_places: queryArg.hasVacantPlaces,
          search: queryArg.search,
          status: queryArg.status,
          payment_status: queryArg.paymentStatus,
          order_by: queryArg.orderBy,
        },
      }),
      providesTags: ['data'],
    }),
    createBid: build.mutation<CreateBidResponse, CreateBidArgs>({
      query: (queryArg) => ({
        url: `/api/v1/bids`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    countBidsByMonth: build.query<CountBidsByMonthResponse, CountBidsByMonthArgs>({
      query: (queryArg) => ({
        url: `/api/v1/bids/month_count`,
        params: {
          company_id: queryArg.companyId,
        },
      }),
      providesTags: ['data'],
    }),
    listBidTags: build.query<ListBidTagsResponse, ListBidTagsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/bids/tags`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          search: queryArg.search,
        },
      }),
      providesTags: ['data'],
    }),
    listBids: build.query<ListBidsResponse, ListBidsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/bids/paginated`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          company_id: queryArg.companyId,
          course_id: queryArg.courseId,
          manager_id: queryArg.managerId,
          mentor_id: queryArg.mentorId,
          tag: queryArg.tag,
          created_from: queryArg.createdFrom,
          created_to: queryArg.createdTo,
          has_vacant_places: queryArg.hasVacantPlaces,
          search: queryArg.search,
          status: queryArg.status,
          payment_status: queryArg.paymentStatus,
          order_by: queryArg.orderBy,
        },
      }),
      providesTags: ['data'],
    }),
    listCompanyBids: build.query<ListCompanyBidsResponse, ListCompanyBidsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/bids/paginated/${encodeURIComponent(String(queryArg.companyId))}`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          company_id: queryArg.company_id,
          course_id: queryArg.courseId,
          manager_id: queryArg.managerId,
          mentor_id: queryArg.mentorId,
          tag: queryArg.tag,
          created_from: queryArg.createdFrom,
          created_to: queryArg.createdTo,
          has_vacant_places: queryArg.hasVacantPlaces,
          search: queryArg.search,
          status: queryArg.status,
          payment_status: queryArg.paymentStatus,
          order_by: queryArg.orderBy,
        },
      }),
      providesTags: ['data'],
    }),
    getBid: build.query<GetBidResponse, GetBidArgs>({
      query: (queryArg) => ({
        url: `/api/v1/bids/${encodeURIComponent(String(queryArg.id))}`,
      }),
      providesTags: ['data'],
    }),
    cancelBid: build.mutation<CancelBidResponse, CancelBidArgs>({
      query: (queryArg) => ({
        url: `/api/v1/bids/${encodeURIComponent(String(queryArg.id))}`,
        method: 'DELETE',
      }),
      invalidatesTags: ['data'],
    }),
    updateBid: build.mutation<UpdateBidResponse, UpdateBidArgs>({
      query: (queryArg) => ({
        url: `/api/v1/bids/${encodeURIComponent(String(queryArg.id))}`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    completeBid: build.mutation<CompleteBidResponse, CompleteBidArgs>({
      query: (queryArg) => ({
        url: `/api/v1/bids/${encodeURIComponent(String(queryArg.id))}/complete`,
        method: 'POST',
      }),
      invalidatesTags: ['data'],
    }),
    tagBid: build.mutation<TagBidResponse, TagBidArgs>({
      query: (queryArg) => ({
        url: `/api/v1/bids/${encodeURIComponent(String(queryArg.id))}/tags`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    setCountOfPlaces: build.mutation<SetCountOfPlacesResponse, SetCountOfPlacesArgs>({
      query: (queryArg) => ({
        url: `/api/v1/bids/${encodeURIComponent(String(queryArg.id))}/count_of_places`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    repeatBid: build.mutation<RepeatBidResponse, RepeatBidArgs>({
      query: (queryArg) => ({
        url: `/api/v1/bids/${encodeURIComponent(String(queryArg.id))}/repeat`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    listBidsOfCompany: build.query<ListBidsOfCompanyResponse, ListBidsOfCompanyArgs>({
      query: (queryArg) => ({
        url: `/api/v1/companies/${encodeURIComponent(String(queryArg.id))}/bids`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          company_id: queryArg.companyId,
          course_id: queryArg.courseId,
          manager_id: queryArg.managerId,
          mentor_id: queryArg.mentorId,
          tag: queryArg.tag,
          created_from: queryArg.createdFrom,
          created_to: queryArg.createdTo,
          has_vacant_places: queryArg.hasVacantPlaces,
          search: queryArg.search,
          status: queryArg.status,
          payment_status: queryArg.paymentStatus,
          order_by: queryArg.orderBy,
        },
      }),
      providesTags: ['data'],
    }),
    listBidCourses: build.query<ListBidCoursesResponse, ListBidCoursesArgs>({
      query: (queryArg) => ({
        url: `/api/v1/companiescourses/bids/${encodeURIComponent(String(queryArg.id))}`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
        },
      }),
      providesTags: ['data'],
    }),
    addBidCourse: build.mutation<AddBidCourseResponse, AddBidCourseArgs>({
      query: (queryArg) => ({
        url: `/api/v1/companiescourses/bids/${encodeURIComponent(String(queryArg.bid))}/courses/${encodeURIComponent(String(queryArg.course))}`,
        method: 'POST',
      }),
      invalidatesTags: ['data'],
    }),
    removeBidCourse: build.mutation<RemoveBidCourseResponse, RemoveBidCourseArgs>({
      query: (queryArg) => ({
        url: `/api/v1/companiescourses/bids/${encodeURIComponent(String(queryArg.bid))}/courses/${encodeURIComponent(String(queryArg.course))}`,
        method: 'DELETE',
      }),
      invalidatesTags: ['data'],
    }),
    listBidLearners: build.query<ListBidLearnersResponse, ListBidLearnersArgs>({
      query: (queryArg) => ({
        url: `/api/v1/courses/${encodeURIComponent(String(queryArg.id))}/bids/${encodeURIComponent(String(queryArg.bidId))}/learners`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          search: queryArg.search,
          position: queryArg.position,
          department: queryArg.department,
          status: queryArg.status,
          fio_exact: queryArg.fioExact,
        },
      }),
      providesTags: ['data'],
    }),
    addBidLearners: build.mutation<AddBidLearnersResponse, AddBidLearnersArgs>({
      query: (queryArg) => ({
        url: `/api/v1/courses/${encodeURIComponent(String(queryArg.id))}/bids/${encodeURIComponent(String(queryArg.bidId))}/learners`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    updateBidLearner: build.mutation<UpdateBidLearnerResponse, UpdateBidLearnerArgs>({
      query: (queryArg) => ({
        url: `/api/v1/courses/${encodeURIComponent(String(queryArg.id))}/bids/${encodeURIComponent(String(queryArg.bidId))}/learners/${encodeURIComponent(String(queryArg.learnerId))}`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    removeBidLearner: build.mutation<RemoveBidLearnerResponse, RemoveBidLearnerArgs>({
      query: (queryArg) => ({
        url: `/api/v1/courses/${encodeURIComponent(String(queryArg.id))}/bids/${encodeURIComponent(String(queryArg.bidId))}/learners/${encodeURIComponent(String(queryArg.learnerId))}`,
        method: 'DELETE',
      }),
      invalidatesTags: ['data'],
    }),
    uploadBid: build.mutation<UploadBidResponse, UploadBidArgs>({
      query: (queryArg) => ({
        url: `/api/v1/bids/from-xlsx`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    uploadBidLearners: build.mutation<UploadBidLearnersResponse, UploadBidLearnersArgs>({
      query: (queryArg) => ({
        url: `/api/v1/bids/${encodeURIComponent(String(queryArg.id))}/from-bill`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    getBidFilePreview: build.query<GetBidFilePreviewResponse, GetBidFilePreviewArgs>({
      query: (queryArg) => ({
        url: `/api/v1/bids/from-xlsx/${encodeURIComponent(String(queryArg.jobId))}`,
      }),
      providesTags: ['data'],
    }),
    getBidQuote: build.query<GetBidQuoteResponse, GetBidQuoteArgs>({
      query: (queryArg) => ({
        url: `/api/v1/bids/${encodeURIComponent(String(queryArg.id))}/quote`,
        params: {
          payer_id: queryArg.payerId,
          free_education: queryArg.freeEducation,
          tariff_course_ids: queryArg.tariffCourseIds,
        },
      }),
      providesTags: ['data'],
    }),
    registerBid: build.mutation<RegisterBidResponse, RegisterBidArgs>({
      query: (queryArg) => ({
        url: `/api/v1/bids/${encodeURIComponent(String(queryArg.id))}/registration`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    getInvoice: build.query<GetInvoiceResponse, GetInvoiceArgs>({
      query: (queryArg) => ({
        url: `/api/v1/bids/${encodeURIComponent(String(queryArg.id))}/order`,
      }),
      providesTags: ['data'],
    }),
    issueInvoice: build.mutation<IssueInvoiceResponse, IssueInvoiceArgs>({
      query: (queryArg) => ({
        url: `/api/v1/bids/${encodeURIComponent(String(queryArg.id))}/order`,
        method: 'POST',
      }),
      invalidatesTags: ['data'],
    }),
    voidInvoice: build.mutation<VoidInvoiceResponse, VoidInvoiceArgs>({
      query: (queryArg) => ({
        url: `/api/v1/bids/${encodeURIComponent(String(queryArg.id))}/order`,
        method: 'DELETE',
      }),
      invalidatesTags: ['data'],
    }),
    sendInvoice: build.mutation<SendInvoiceResponse, SendInvoiceArgs>({
      query: (queryArg) => ({
        url: `/api/v1/bids/${encodeURIComponent(String(queryArg.id))}/order/send`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    confirmPayment: build.mutation<ConfirmPaymentResponse, ConfirmPaymentArgs>({
      query: (queryArg) => ({
        url: `/api/v1/bids/${encodeURIComponent(String(queryArg.id))}/confirmpayment`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    setBidCredit: build.mutation<SetBidCreditResponse, SetBidCreditArgs>({
      query: (queryArg) => ({
        url: `/api/v1/bids/${encodeURIComponent(String(queryArg.id))}/credit`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    undoPayment: build.mutation<UndoPaymentResponse, UndoPaymentArgs>({
      query: (queryArg) => ({
        url: `/api/v1/bids/${encodeURIComponent(String(queryArg.id))}/payments/${encodeURIComponent(String(queryArg.payment))}/undo`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    refundPayment: build.mutation<RefundPaymentResponse, RefundPaymentArgs>({
      query: (queryArg) => ({
        url: `/api/v1/bids/${encodeURIComponent(String(queryArg.id))}/refund`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    transferPayment: build.mutation<TransferPaymentResponse, TransferPaymentArgs>({
      query: (queryArg) => ({
        url: `/api/v1/bids/${encodeURIComponent(String(queryArg.id))}/transfer`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    listBidWarnings: build.query<ListBidWarningsResponse, ListBidWarningsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/bids/${encodeURIComponent(String(queryArg.id))}/warnings`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          course_id: queryArg.courseId,
        },
      }),
      providesTags: ['data'],
    }),
    findBusyLearners: build.mutation<FindBusyLearnersResponse, FindBusyLearnersArgs>({
      query: (queryArg) => ({
        url: `/api/v1/course/busy_learners`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    listBidsWithoutAct: build.query<ListBidsWithoutActResponse, ListBidsWithoutActArgs>({
      query: (queryArg) => ({
        url: `/api/v1/accounting/without-act`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          search: queryArg.search,
        },
      }),
      providesTags: ['data'],
    }),
  }),
  overrideExisting: false,
});
export { injectedRtkApi as ordersApi };
export type ListBidPapersResponse = /** status 200 Success */ {
  items: BidPaper[];
  total: number;
  page: number;
  per_page: number;
};
export type ListBidPapersArgs = {
  id: number;
  page?: number;
  perPage?: number;
};
export type DrawUpContractResponse = /** status 200 Success */ BidPaper;
export type DrawUpContractArgs = {
  id: number;
  body: ContractTerms;
};
export type IssueActResponse = /** status 200 Success */ BidPaper;
export type IssueActArgs = {
  id: number;
};
export type GetReconciliationResponse = /** status 200 Success */ Reconciliation;
export type GetReconciliationArgs = {
  id: number;
  /** By default, the start of the year of `to` */
  from?: string;
  /** By default, today */
  to?: string;
};
export type UploadStatementResponse = /** status 200 Success */ StatementResult;
export type UploadStatementArgs = {
  body: {
    file: Blob;
  };
};
export type ListBankReceiptsResponse = /** status 200 Success */ {
  items: BankReceipt[];
  total: number;
  page: number;
  per_page: number;
};
export type ListBankReceiptsArgs = {
  page?: number;
  perPage?: number;
  search?: string;
  status?: 'pending' | 'recorded' | 'dismissed';
};
export type ListPayableBidsResponse = /** status 200 Success */ {
  items: PayableBid[];
  total: number;
  page: number;
  per_page: number;
};
export type ListPayableBidsArgs = {
  page?: number;
  perPage?: number;
  search?: string;
};
export type ConfirmBankReceiptResponse = unknown;
export type ConfirmBankReceiptArgs = {
  id: number;
  body: ReceiptAssignment;
};
export type DismissBankReceiptResponse = unknown;
export type DismissBankReceiptArgs = {
  id: number;
};
export type ReopenBankReceiptResponse = unknown;
export type ReopenBankReceiptArgs = {
  id: number;
};
export type ListAllBidsResponse = /** status 200 Success */ {
  items: BidSummary[];
  total: number;
  page: number;
  per_page: number;
};
export type ListAllBidsArgs = {
  page?: number;
  perPage?: number;
  companyId?: number;
  courseId?: number;
  managerId?: number;
  /** Bids of this mentor and their team */
  mentorId?: number;
  /** Staff only */
  tag?: string;
  createdFrom?: string;
  createdTo?: string;
  /** Only those checked out with places that await names */
  hasVacantPlaces?: boolean;
  search?: string;
  status?: 'draft' | 'registered' | 'completed' | 'cancelled';
  paymentStatus?: 'unpaid' | 'part_paid' | 'paid';
  orderBy?: 'id' | '-id' | 'total' | '-total';
};
export type CreateBidResponse = /** status 201 Success */ Bid;
export type CreateBidArgs = {
  body: NewBid;
};
export type CountBidsByMonthResponse = /** status 200 Success */ MonthCount;
export type CountBidsByMonthArgs = {
  companyId?: number;
};
export type ListBidTagsResponse = /** status 200 Success */ {
  items: {
    name: string;
    bids_count: number;
  }[];
  total: number;
  page: number;
  per_page: number;
};
export type ListBidTagsArgs = {
  page?: number;
  perPage?: number;
  search?: string;
};
export type ListBidsResponse = /** status 200 Success */ {
  items: BidSummary[];
  total: number;
  page: number;
  per_page: number;
};
export type ListBidsArgs = {
  page?: number;
  perPage?: number;
  companyId?: number;
  courseId?: number;
  managerId?: number;
  /** Bids of this mentor and their team */
  mentorId?: number;
  /** Staff only */
  tag?: string;
  createdFrom?: string;
  createdTo?: string;
  /** Only those checked out with places that await names */
  hasVacantPlaces?: boolean;
  search?: string;
  status?: 'draft' | 'registered' | 'completed' | 'cancelled';
  paymentStatus?: 'unpaid' | 'part_paid' | 'paid';
  orderBy?: 'id' | '-id' | 'total' | '-total';
};
export type ListCompanyBidsResponse = /** status 200 Success */ {
  items: BidSummary[];
  total: number;
  page: number;
  per_page: number;
};
export type ListCompanyBidsArgs = {
  companyId: number;
  page?: number;
  perPage?: number;
  company_id?: number;
  courseId?: number;
  managerId?: number;
  /** Bids of this mentor and their team */
  mentorId?: number;
  /** Staff only */
  tag?: string;
  createdFrom?: string;
  createdTo?: string;
  /** Only those checked out with places that await names */
  hasVacantPlaces?: boolean;
  search?: string;
  status?: 'draft' | 'registered' | 'completed' | 'cancelled';
  paymentStatus?: 'unpaid' | 'part_paid' | 'paid';
  orderBy?: 'id' | '-id' | 'total' | '-total';
};
export type GetBidResponse = /** status 200 Success */ Bid;
export type GetBidArgs = {
  id: number;
};
export type CancelBidResponse = unknown;
export type CancelBidArgs = {
  id: number;
};
export type UpdateBidResponse = /** status 200 Success */ Bid;
export type UpdateBidArgs = {
  id: number;
  body: BidEdit;
};
export type CompleteBidResponse = /** status 200 Success */ Bid;
export type CompleteBidArgs = {
  id: number;
};
export type TagBidResponse = /** status 200 Success */ Bid;
export type TagBidArgs = {
  id: number;
  body: BidTags;
};
export type SetCountOfPlacesResponse = /** status 200 Success */ Bid;
export type SetCountOfPlacesArgs = {
  id: number;
  body: CountOfPlaces;
};
export type RepeatBidResponse = /** status 201 Success */ Bid;
export type RepeatBidArgs = {
  id: number;
  body: BidRepeat;
};
export type ListBidsOfCompanyResponse = /** status 200 Success */ {
  items: BidSummary[];
  total: number;
  page: number;
  per_page: number;
};
export type ListBidsOfCompanyArgs = {
  id: number;
  page?: number;
  perPage?: number;
  companyId?: number;
  courseId?: number;
  managerId?: number;
  /** Bids of this mentor and their team */
  mentorId?: number;
  /** Staff only */
  tag?: string;
  createdFrom?: string;
  createdTo?: string;
  /** Only those checked out with places that await names */
  hasVacantPlaces?: boolean;
  search?: string;
  status?: 'draft' | 'registered' | 'completed' | 'cancelled';
  paymentStatus?: 'unpaid' | 'part_paid' | 'paid';
  orderBy?: 'id' | '-id' | 'total' | '-total';
};
export type ListBidCoursesResponse = /** status 200 Success */ {
  items: BasketLine[];
  total: number;
  page: number;
  per_page: number;
};
export type ListBidCoursesArgs = {
  id: number;
  page?: number;
  perPage?: number;
};
export type AddBidCourseResponse = unknown;
export type AddBidCourseArgs = {
  bid: number;
  course: number;
};
export type RemoveBidCourseResponse = unknown;
export type RemoveBidCourseArgs = {
  bid: number;
  course: number;
};
export type ListBidLearnersResponse = /** status 200 Success */ {
  items: Learner[];
  total: number;
  page: number;
  per_page: number;
};
export type ListBidLearnersArgs = {
  id: number;
  bidId: number;
  page?: number;
  perPage?: number;
  search?: string;
  position?: string;
  department?: string;
  /** `working` when absent */
  status?: 'working' | 'dismissed' | 'all';
  /** The whole full name: finds namesakes */
  fioExact?: string;
};
export type AddBidLearnersResponse = unknown;
export type AddBidLearnersArgs = {
  id: number;
  bidId: number;
  body: LearnerIds;
};
export type UpdateBidLearnerResponse = /** status 200 Success */ Learner;
export type UpdateBidLearnerArgs = {
  id: number;
  bidId: number;
  learnerId: number;
  body: LearnerChanges;
};
export type RemoveBidLearnerResponse = unknown;
export type RemoveBidLearnerArgs = {
  id: number;
  bidId: number;
  learnerId: number;
};
export type UploadBidResponse = /** status 202 Success */ JobStarted;
export type UploadBidArgs = {
  body: {
    file: Blob;
    /** JSON `[{text, course_ids}]`: the courses meant by each of the preview's questions. An empty text stands for the rows with no course */
    answers?: string;
    /** Staff leave it out for a file of several companies, told by ИНН */
    company_id?: string;
    /** Whether the file is for `company_id` alone */
    for_company?: boolean;
    /** In-house training, for a company that has free education */
    free?: boolean;
    /** Check and count, and write nothing */
    dry_run?: boolean;
    /** Write the good rows even when others have errors */
    skip_invalid?: boolean;
    /** JSON `{sheet, header_row, columns}`: a field key or null for each column. What is left out is detected */
    mapping?: string;
  };
};
export type UploadBidLearnersResponse = /** status 202 Success */ JobStarted;
export type UploadBidLearnersArgs = {
  id: number;
  body: {
    file: Blob;
    /** JSON `[{text, course_ids}]`: the courses meant by each of the preview's questions. An empty text stands for the rows with no course */
    answers?: string;
    /** Check and count, and write nothing */
    dry_run?: boolean;
    /** Write the good rows even when others have errors */
    skip_invalid?: boolean;
    /** JSON `{sheet, header_row, columns}`: a field key or null for each column. What is left out is detected */
    mapping?: string;
  };
};
export type GetBidFilePreviewResponse = /** status 200 Success */ BidFilePreview;
export type GetBidFilePreviewArgs = {
  jobId: number;
};
export type GetBidQuoteResponse = /** status 200 Success */ Quote;
export type GetBidQuoteArgs = {
  id: number;
  payerId?: number;
  freeEducation?: boolean;
  /** Comma-separated */
  tariffCourseIds?: string;
};
export type RegisterBidResponse = /** status 200 Success */ Bid;
export type RegisterBidArgs = {
  id: number;
  body: Checkout;
};
export type GetInvoiceResponse = /** status 200 Success */ Invoice;
export type GetInvoiceArgs = {
  id: number;
};
export type IssueInvoiceResponse = /** status 200 Success */ Invoice;
export type IssueInvoiceArgs = {
  id: number;
};
export type VoidInvoiceResponse = unknown;
export type VoidInvoiceArgs = {
  id: number;
};
export type SendInvoiceResponse = /** status 200 Success */ InvoiceSent;
export type SendInvoiceArgs = {
  id: number;
  body: InvoiceRecipient;
};
export type ConfirmPaymentResponse = /** status 200 Success */ Bid;
export type ConfirmPaymentArgs = {
  id: number;
  body: PaymentConfirmation;
};
export type SetBidCreditResponse = /** status 200 Success */ BidBilling;
export type SetBidCreditArgs = {
  id: number;
  body: Credit;
};
export type UndoPaymentResponse = /** status 200 Success */ BidBilling;
export type UndoPaymentArgs = {
  id: number;
  payment: number;
  body: PaymentUndoing;
};
export type RefundPaymentResponse = /** status 200 Success */ BidBilling;
export type RefundPaymentArgs = {
  id: number;
  body: Refund;
};
export type TransferPaymentResponse = /** status 200 Success */ BidBilling;
export type TransferPaymentArgs = {
  id: number;
  body: PaymentTransfer;
};
export type ListBidWarningsResponse = /** status 200 Success */ {
  items: BidWarning[];
  total: number;
  page: number;
  per_page: number;
};
export type ListBidWarningsArgs = {
  id: number;
  page?: number;
  perPage?: number;
  courseId?: number;
};
export type FindBusyLearnersResponse = /** status 200 Success */ {
  items: BusyLearner[];
};
export type FindBusyLearnersArgs = {
  body: BusyQuery;
};
export type ListBidsWithoutActResponse = /** status 200 Success */ {
  items: BidWithoutAct[];
  total: number;
  page: number;
  per_page: number;
};
export type ListBidsWithoutActArgs = {
  page?: number;
  perPage?: number;
  search?: string;
};
export type BidPaper = {
  /** Unique within its kind */
  id: number;
  kind: 'invoice' | 'contract' | 'act' | 'request';
  title: string;
  number: string | null;
  issued_on: string;
  total: number | null;
  /** A contract's special terms */
  specification: string | null;
  voided_at: string | null;
  /** It is in force, but the people in the bid have changed since */
  is_outdated: boolean;
  file_url: string;
};
export type ErrorBody = {
  /** In Russian; ends with a machine code such as `#bid_paid` */
  message: string;
  /** Keyed by the path of a field, such as `members.0.name` */
  messages: {
    [key: string]: string[];
  };
};
export type ContractTerms = {
  /** Left out, the bid's contract keeps its number or gets the next one */
  number?: string | null;
  date?: string | null;
  specification?: string | null;
};
export type Reconciliation = {
  from: string;
  to: string;
  /** Positive when the company owes the centre */
  opening_balance: number;
  entries: {
    date: string;
    title: string;
    /** Services given and money refunded; negative for an act that was voided */
    debit: number;
    /** Money received */
    credit: number;
  }[];
  debit: number;
  credit: number;
  closing_balance: number;
};
export type StatementResult = {
  added: number;
  /** Incoming payments that an earlier statement, or this one, has already shown */
  known: number;
  /** Incoming payments outside the user's companies; they are not stored */
  foreign: number;
  outgoing: number;
};
export type PayableBid = {
  id: number;
  payer_name: string;
  invoice_number: string | null;
  debt: number;
  /** Confirmed by hand, and found in no statement yet */
  by_hand_amount: number;
};
export type BankReceipt = {
  id: number;
  number: string;
  ordered_on: string;
  received_on: string;
  amount: number;
  payer_name: string;
  payer_inn: string | null;
  purpose: string;
  status: 'pending' | 'recorded' | 'dismissed';
  /** What no bid has been given yet */
  rest: number;
  parts: {
    bid_id: number;
    amount: number;
  }[];
  /** A proposal, for a pending receipt */
  match: {
    /** The ИНН, the sum and the number all agree */
    is_sure: boolean;
    reason: string;
    parts: {
      bid: PayableBid;
      amount: number;
      mode: 'payment' | 'by_hand' | 'extra';
    }[];
  } | null;
};
export type ReceiptAssignment = {
  parts: {
    bid_id: number;
    amount: number;
    /** `payment` records new money, and is refused if it looks like a payment confirmed by hand or exceeds the debt; `by_hand` ties the receipt to such a payment and adds nothing; `extra` records new money regardless */
    mode?: 'payment' | 'by_hand' | 'extra';
  }[];
  /** What stays unassigned. With the parts it must make the receipt's `rest`, so a repeat is refused */
  leave?: number;
};
export type BidSummary = {
  id: number;
  company_id: number;
  status: 'draft' | 'registered' | 'completed' | 'cancelled';
  payment_status: 'unpaid' | 'part_paid' | 'paid';
  /** Null where prices are hidden from the caller, until the manager prices the bid */
  total: number | null;
  created_at: string;
  /** The centre's own notes; empty for a client */
  tags: string[];
  kind: 'training' | 'tariff';
  company_name: string;
  course_names: string[];
  learners_count: number;
  vacant_places: number;
};
export type CompanyName = {
  id: number;
  name: string;
  inn: string | null;
};
export type BasketLine = {
  id: number;
  course_id: number;
  name: string;
  cipher: string;
  hours: number;
  /** Null where prices are hidden from the caller, until the manager names it */
  price: number | null;
  /** Before tariff draws and bonuses */
  amount: number | null;
  /** The places that are billed: `learners_count` + `vacant_places` */
  quantity: number;
  /** Places that have no name yet */
  vacant_places: number;
  learners_count: number;
  learner_ids: number[];
  /** Learners who lack the position or СНИЛС that their papers will need */
  incomplete_count: number;
};
export type BriefingLine = {
  /** The briefing session's */
  id: number;
  briefing_id: number;
  name: string;
  kind: 'introductory' | 'primary' | 'repeat' | 'unscheduled' | 'targeted';
  learners_count: number;
  is_done: boolean;
};
export type Invoice = {
  id: number;
  number: string;
  issued_on: string;
  due_on: string;
  total: number;
  vat_rate: number | null;
  vat_amount: number;
  file_url: string;
};
export type Bid = {
  id: number;
  company_id: number;
  status: 'draft' | 'registered' | 'completed' | 'cancelled';
  payment_status: 'unpaid' | 'part_paid' | 'paid';
  /** Null where prices are hidden from the caller, until the manager prices the bid */
  total: number | null;
  created_at: string;
  /** The centre's own notes; empty for a client */
  tags: string[];
  company: CompanyName;
  payer: CompanyName;
  kind: 'training' | 'tariff';
  free_education: boolean;
  on_credit: boolean;
  /** Null, like `order`, for a caller who sees a part of the bid */
  paid_amount: number | null;
  delivery: 'electronic' | 'post';
  postal_address: string | null;
  comment: string | null;
  /** It also holds people of other departments, so the caller sees a part and cannot change it */
  is_shared: boolean;
  basket: {
    courses: BasketLine[];
    briefings: BriefingLine[];
  };
  order: Invoice | null;
  history: {
    kind:
      | 'created'
      | 'loaded_from_file'
      | 'registered'
      | 'edited'
      | 'places_filled'
      | 'place_freed'
      | 'credentials_sent'
      | 'callback'
      | 'completed'
      | 'cancelled'
      | 'priced'
      | 'paid'
      | 'part_paid'
      | 'payment_undone'
      | 'credit'
      | 'credit_revoked'
      | 'places_cancelled'
      | 'refunded'
      | 'transferred'
      | 'bonuses'
      | 'tariff'
      | 'invoice_issued'
      | 'invoice_voided'
      | 'invoice_sent'
      | 'act_issued'
      | 'act_voided'
      | 'contract';
    title: string;
    detail: string | null;
    created_at: string;
    user: {
      name: string;
    };
  }[];
};
export type NewBid = {
  company_id: number;
  course_ids?: number[];
  /** In-house training, for a company that has free education */
  free?: boolean;
};
export type MonthCount = {
  /** This month */
  count: number;
  /** The last twelve, as `YYYY-MM` */
  months: {
    month: string;
    count: number;
  }[];
};
export type BidEdit = {
  delivery?: 'electronic' | 'post';
  postal_address?: string | null;
  comment?: string | null;
};
export type BidTags = {
  tags: string[];
};
export type CountOfPlaces = {
  course_id: number;
  count_of_places: number;
};
export type BidRepeat = {
  /** True by default */
  with_learners?: boolean;
};
export type Learner = {
  id: number;
  company_id: number;
  last_name: string;
  first_name: string;
  middle_name: string | null;
  snils: string | null;
  birth_date: string | null;
  position: string | null;
  department: string | null;
  personnel_number: string | null;
  email: string | null;
  phone: string | null;
  citizenship: string | null;
  foreign_snils: string | null;
  hired_on: string | null;
  sex: ('male' | 'female') | null;
  education_level:
    ('higher' | 'secondary' | 'incomplete_secondary' | 'incomplete_higher' | 'school' | 'without') | null;
  dismissed_on: string | null;
};
export type LearnerIds = {
  learner_ids: number[];
};
export type LearnerChanges = {
  last_name?: string;
  first_name?: string;
  middle_name?: string | null;
  snils?: string | null;
  birth_date?: string | null;
  position?: string | null;
  department?: string | null;
  personnel_number?: string | null;
  email?: string | null;
  phone?: string | null;
  /** An ОКСМ code from /countries */
  citizenship?: string | null;
  foreign_snils?: string | null;
  hired_on?: string | null;
  sex?: ('male' | 'female') | null;
  education_level?:
    ('higher' | 'secondary' | 'incomplete_secondary' | 'incomplete_higher' | 'school' | 'without') | null;
  /** Mends a mistake, so the history gets no entry */
  is_correction?: boolean;
};
export type JobStarted = {
  job_id: number;
};
export type PlannedBid = {
  company_id: number;
  company_name: string;
  /** Null for a bid that is not made yet */
  bid_id: number | null;
  /** That bid already has all that the file asks for */
  is_repeat: boolean;
  people_count: number;
  lines: {
    id: number;
    name: string;
    cipher: string;
    /** Places that the file adds or fills */
    count: number;
  }[];
};
export type CourseQuestion = {
  /** As the file has it; empty for the rows that name no course */
  text: string;
  rows_count: number;
  suggestions: {
    id: number;
    name: string;
    cipher: string;
  }[];
  /** The answer that was given, if any */
  course_ids: number[];
};
export type TableLayout = {
  sheets: string[];
  sheet: string;
  header_row: number;
  columns: {
    letter: string;
    heading: string;
    key: string | null;
    contents: 'empty' | 'text' | 'numbers' | 'dates';
    /** Empty for a column that is not loaded, whose cells are never stored */
    samples: string[];
  }[];
  fields: {
    key: string;
    title: string;
  }[];
  skipped: {
    row: number;
    text: string;
  }[];
  warnings: string[];
};
export type BidFilePreview = {
  bids?: PlannedBid[];
  /** The first 100 */
  questions?: CourseQuestion[];
  /** The courses that an answer may name */
  offers?: {
    id: number;
    name: string;
    cipher: string;
  }[];
  /** The first 500 */
  people?: {
    row: number;
    name: string;
    position: string | null;
    card: 'new' | 'changed' | 'same';
    ciphers: string[];
  }[];
  /** Null when the file could not be read */
  layout: TableLayout | null;
};
export type QuoteLine = {
  course_id: number;
  name: string;
  document: 'diplomas' | 'certificates';
  quantity: number;
  tariff_places: number;
  price: number | null;
  amount: number | null;
};
export type TariffBalance = {
  diplomas: number;
  certificates: number;
};
export type Quote = {
  lines: QuoteLine[];
  /** After the tariff and before bonuses. Null when the manager is to name the price */
  subtotal: number | null;
  free_education: boolean;
  can_be_free: boolean;
  /** What the payer has before this quote's draws */
  tariff: TariffBalance;
  bonus_balance: number;
  bonus_spend_percent: number;
  /** The most that checkout would take */
  bonus_available: number;
};
export type Checkout = {
  /** Another member of the same holding; the company itself by default */
  payer_id?: number | null;
  delivery?: 'electronic' | 'post';
  postal_address?: string | null;
  comment?: string | null;
  /** The company trains these people itself, at no charge */
  free_education?: boolean;
  /** The courses to cover from the payer's tariff, as far as it goes */
  tariff_course_ids?: number[];
  /** How much to pay with the payer's bonuses */
  bonus_spent_amount?: number;
  /** The total that the user saw; checkout is refused if it has changed */
  expected_total?: number;
};
export type InvoiceSent = {
  email: string;
};
export type InvoiceRecipient = {
  /** By default, the payer's address */
  email?: string | null;
};
export type PaymentConfirmation = {
  /** All that is owed by default; it may be less or more */
  amount?: number | null;
  /** The `paid_amount` that the user saw. With it, a payment that is sent twice counts once */
  expected_paid_amount?: number;
  /** Today by default */
  paid_on?: string | null;
  reference?: string | null;
};
export type BillRow = {
  course_id: number | null;
  title: string;
  quantity: number;
  price: number;
  discount: number;
  amount: number;
  by_tariff: boolean;
};
export type Payment = {
  id: number;
  kind: 'payment' | 'refund' | 'transfer_in' | 'transfer_out';
  /** Always positive: the kind gives the direction */
  amount: number;
  paid_on: string;
  reference: string | null;
  payer_name: string | null;
  other_bid_id: number | null;
  undone_at: string | null;
  undo_reason: string | null;
};
export type BidBilling = {
  bid_id: number;
  payer: CompanyName;
  /** Empty until the bid has a total */
  rows: BillRow[];
  /** Null in a draft, and while the manager has yet to price the bid */
  total: number | null;
  paid_amount: number;
  debt: number;
  overpayment: number;
  on_credit: boolean;
  bonus_spent_amount: number;
  bonus_internal_amount: number;
  bonus_accrued_amount: number;
  /** How much more of the payer's bonuses can go to this bid now */
  bonus_available: number;
  can_draw_on_tariff: boolean;
  /** The package that a bid of kind `tariff` buys */
  tariff: {
    id: number;
    count_of_diplomas: number;
    count_of_certificates: number;
  } | null;
  payments: Payment[];
};
export type Credit = {
  on_credit: boolean;
};
export type PaymentUndoing = {
  reason: string;
};
export type Refund = {
  /** The whole overpayment by default */
  amount?: number | null;
  /** Today by default */
  paid_on?: string | null;
  reference?: string | null;
};
export type PaymentTransfer = {
  to_bid_id: number;
  /** By default, as much of the overpayment as that bid owes */
  amount?: number | null;
};
export type BidWarning = {
  kind: 'education' | 'valid_document' | 'busy' | 'missing_data';
  course_id: number;
  cipher: string;
  learner_id: number;
  name: string;
  message: string;
};
export type BusyLearner = {
  learner_id: number;
  name: string;
  bid_id: number;
  edu_group_id: number;
  course_name: string;
  start_date: string;
  end_date: string;
};
export type BusyQuery = {
  learners: number[];
  start: string;
  end: string;
};
export type BidWithoutAct = {
  id: number;
  payer_name: string;
  /** If so, `POST /bids/{id}/act` issues the act; if not, completing the bid does */
  is_completed: boolean;
  end_date: string | null;
  total: number;
  paid_amount: number;
};
export const {
  useListBidPapersQuery,
  useDrawUpContractMutation,
  useIssueActMutation,
  useGetReconciliationQuery,
  useUploadStatementMutation,
  useListBankReceiptsQuery,
  useListPayableBidsQuery,
  useConfirmBankReceiptMutation,
  useDismissBankReceiptMutation,
  useReopenBankReceiptMutation,
  useListAllBidsQuery,
  useCreateBidMutation,
  useCountBidsByMonthQuery,
  useListBidTagsQuery,
  useListBidsQuery,
  useListCompanyBidsQuery,
  useGetBidQuery,
  useCancelBidMutation,
  useUpdateBidMutation,
  useCompleteBidMutation,
  useTagBidMutation,
  useSetCountOfPlacesMutation,
  useRepeatBidMutation,
  useListBidsOfCompanyQuery,
  useListBidCoursesQuery,
  useAddBidCourseMutation,
  useRemoveBidCourseMutation,
  useListBidLearnersQuery,
  useAddBidLearnersMutation,
  useUpdateBidLearnerMutation,
  useRemoveBidLearnerMutation,
  useUploadBidMutation,
  useUploadBidLearnersMutation,
  useGetBidFilePreviewQuery,
  useGetBidQuoteQuery,
  useRegisterBidMutation,
  useGetInvoiceQuery,
  useIssueInvoiceMutation,
  useVoidInvoiceMutation,
  useSendInvoiceMutation,
  useConfirmPaymentMutation,
  useSetBidCreditMutation,
  useUndoPaymentMutation,
  useRefundPaymentMutation,
  useTransferPaymentMutation,
  useListBidWarningsQuery,
  useFindBusyLearnersMutation,
  useListBidsWithoutActQuery,
} = injectedRtkApi;
