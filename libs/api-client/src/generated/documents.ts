// Generated from openapi.json by `npm run generate`. Do not edit.
import { api } from '../api';
const injectedRtkApi = api.injectEndpoints({
  endpoints: (build) => ({
    listScans: build.query<ListScansResponse, ListScansArgs>({
      query: (queryArg) => ({
        url: `/api/v1/scans/bids/${encodeURIComponent(String(queryArg.bid))}/courses/${encodeURIComponent(String(queryArg.course))}`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
        },
      }),
      providesTags: ['data'],
    }),
    uploadScan: build.mutation<UploadScanResponse, UploadScanArgs>({
      query: (queryArg) => ({
        url: `/api/v1/edu-groups/${encodeURIComponent(String(queryArg.id))}/scan`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    deleteScan: build.mutation<DeleteScanResponse, DeleteScanArgs>({
      query: (queryArg) => ({
        url: `/api/v1/edu-groups/${encodeURIComponent(String(queryArg.id))}/scan/${encodeURIComponent(String(queryArg.scanId))}`,
        method: 'DELETE',
      }),
      invalidatesTags: ['data'],
    }),
    listDiplomas: build.query<ListDiplomasResponse, ListDiplomasArgs>({
      query: (queryArg) => ({
        url: `/api/v1/learners/${encodeURIComponent(String(queryArg.id))}/diplomas`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
        },
      }),
      providesTags: ['data'],
    }),
    uploadDiploma: build.mutation<UploadDiplomaResponse, UploadDiplomaArgs>({
      query: (queryArg) => ({
        url: `/api/v1/diplomas/${encodeURIComponent(String(queryArg.id))}`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    deleteDiploma: build.mutation<DeleteDiplomaResponse, DeleteDiplomaArgs>({
      query: (queryArg) => ({
        url: `/api/v1/diplomas/${encodeURIComponent(String(queryArg.id))}`,
        method: 'DELETE',
      }),
      invalidatesTags: ['data'],
    }),
    listParcels: build.query<ListParcelsResponse, ListParcelsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/pochta/tracking`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          company_id: queryArg.companyId,
          bid_id: queryArg.bidId,
          state: queryArg.state,
          search: queryArg.search,
        },
      }),
      providesTags: ['data'],
    }),
    addParcel: build.mutation<AddParcelResponse, AddParcelArgs>({
      query: (queryArg) => ({
        url: `/api/v1/pochta/tracking`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    deleteParcel: build.mutation<DeleteParcelResponse, DeleteParcelArgs>({
      query: (queryArg) => ({
        url: `/api/v1/pochta/tracking`,
        method: 'DELETE',
        params: {
          id: queryArg.id,
        },
      }),
      invalidatesTags: ['data'],
    }),
    getParcel: build.query<GetParcelResponse, GetParcelArgs>({
      query: (queryArg) => ({
        url: `/api/v1/pochta/tracking/${encodeURIComponent(String(queryArg.id))}`,
      }),
      providesTags: ['data'],
    }),
    checkParcel: build.mutation<CheckParcelResponse, CheckParcelArgs>({
      query: (queryArg) => ({
        url: `/api/v1/pochta/tracking/${encodeURIComponent(String(queryArg.id))}/check`,
        method: 'POST',
      }),
      invalidatesTags: ['data'],
    }),
    getPostService: build.query<GetPostServiceResponse, GetPostServiceArgs>({
      query: () => ({ url: `/api/v1/pochta/service` }),
      providesTags: ['data'],
    }),
    importCompanies: build.mutation<ImportCompaniesResponse, ImportCompaniesArgs>({
      query: (queryArg) => ({
        url: `/api/v1/moving-in/companies`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    getCompaniesPreview: build.query<GetCompaniesPreviewResponse, GetCompaniesPreviewArgs>({
      query: (queryArg) => ({
        url: `/api/v1/moving-in/companies/${encodeURIComponent(String(queryArg.jobId))}`,
      }),
      providesTags: ['data'],
    }),
    importRegister: build.mutation<ImportRegisterResponse, ImportRegisterArgs>({
      query: (queryArg) => ({
        url: `/api/v1/moving-in/documents`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    getRegisterPreview: build.query<GetRegisterPreviewResponse, GetRegisterPreviewArgs>({
      query: (queryArg) => ({
        url: `/api/v1/moving-in/documents/${encodeURIComponent(String(queryArg.jobId))}`,
      }),
      providesTags: ['data'],
    }),
    listCourseDocuments: build.query<ListCourseDocumentsResponse, ListCourseDocumentsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/courseresults/certificates/bids/${encodeURIComponent(String(queryArg.bid))}/courses/${encodeURIComponent(String(queryArg.course))}`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
        },
      }),
      providesTags: ['data'],
    }),
    issueDocuments: build.mutation<IssueDocumentsResponse, IssueDocumentsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/courseresults/certificates/bids/${encodeURIComponent(String(queryArg.bid))}/courses/${encodeURIComponent(String(queryArg.course))}`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    listGroupDocuments: build.query<ListGroupDocumentsResponse, ListGroupDocumentsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/edu-groups/${encodeURIComponent(String(queryArg.id))}/documents`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
        },
      }),
      providesTags: ['data'],
    }),
    listMyDocuments: build.query<ListMyDocumentsResponse, ListMyDocumentsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/documents/mine`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          edu_group_id: queryArg.eduGroupId,
        },
      }),
      providesTags: ['data'],
    }),
    checkDocument: build.query<CheckDocumentResponse, CheckDocumentArgs>({
      query: (queryArg) => ({
        url: `/api/v1/verify/${encodeURIComponent(String(queryArg.code))}`,
      }),
      providesTags: ['data'],
    }),
    issueFlowDocuments: build.mutation<IssueFlowDocumentsResponse, IssueFlowDocumentsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/flows/${encodeURIComponent(String(queryArg.id))}/documents`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    issueReservedProtocol: build.mutation<IssueReservedProtocolResponse, IssueReservedProtocolArgs>({
      query: (queryArg) => ({
        url: `/api/v1/protocols/${encodeURIComponent(String(queryArg.id))}/documents`,
        method: 'PUT',
      }),
      invalidatesTags: ['data'],
    }),
    getFlowIssuance: build.query<GetFlowIssuanceResponse, GetFlowIssuanceArgs>({
      query: (queryArg) => ({
        url: `/api/v1/flows/${encodeURIComponent(String(queryArg.id))}/issuance`,
      }),
      providesTags: ['data'],
    }),
    getGroupIssuance: build.query<GetGroupIssuanceResponse, GetGroupIssuanceArgs>({
      query: (queryArg) => ({
        url: `/api/v1/edu-groups/${encodeURIComponent(String(queryArg.id))}/issuance`,
      }),
      providesTags: ['data'],
    }),
    issueStatement: build.mutation<IssueStatementResponse, IssueStatementArgs>({
      query: (queryArg) => ({
        url: `/api/v1/edu-groups/${encodeURIComponent(String(queryArg.id))}/learners/${encodeURIComponent(String(queryArg.learnerId))}/statement`,
        method: 'POST',
      }),
      invalidatesTags: ['data'],
    }),
    getRecordedPerson: build.query<GetRecordedPersonResponse, GetRecordedPersonArgs>({
      query: (queryArg) => ({
        url: `/api/v1/courseresults/certificates/${encodeURIComponent(String(queryArg.eduGroupId))}/${encodeURIComponent(String(queryArg.learnerId))}`,
      }),
      providesTags: ['data'],
    }),
    correctDocuments: build.mutation<CorrectDocumentsResponse, CorrectDocumentsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/courseresults/certificates/${encodeURIComponent(String(queryArg.eduGroupId))}/${encodeURIComponent(String(queryArg.learnerId))}`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    issueDuplicate: build.mutation<IssueDuplicateResponse, IssueDuplicateArgs>({
      query: (queryArg) => ({
        url: `/api/v1/documents/${encodeURIComponent(String(queryArg.id))}/duplicate`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    annulDocument: build.mutation<AnnulDocumentResponse, AnnulDocumentArgs>({
      query: (queryArg) => ({
        url: `/api/v1/documents/${encodeURIComponent(String(queryArg.id))}/annul`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    getCoursePaper: build.query<GetCoursePaperResponse, GetCoursePaperArgs>({
      query: (queryArg) => ({
        url: `/api/v1/courses/${encodeURIComponent(String(queryArg.id))}/paper`,
      }),
      providesTags: ['data'],
    }),
    updateCoursePaper: build.mutation<UpdateCoursePaperResponse, UpdateCoursePaperArgs>({
      query: (queryArg) => ({
        url: `/api/v1/courses/${encodeURIComponent(String(queryArg.id))}/paper`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    uploadCourseForm: build.mutation<UploadCourseFormResponse, UploadCourseFormArgs>({
      query: (queryArg) => ({
        url: `/api/v1/courses/${encodeURIComponent(String(queryArg.id))}/paper/form`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    deleteCourseForm: build.mutation<DeleteCourseFormResponse, DeleteCourseFormArgs>({
      query: (queryArg) => ({
        url: `/api/v1/courses/${encodeURIComponent(String(queryArg.id))}/paper/form`,
        method: 'DELETE',
      }),
      invalidatesTags: ['data'],
    }),
    getGroupPaperDetails: build.query<GetGroupPaperDetailsResponse, GetGroupPaperDetailsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/edu-groups/${encodeURIComponent(String(queryArg.id))}/paper-details`,
      }),
      providesTags: ['data'],
    }),
    setPaperDetails: build.mutation<SetPaperDetailsResponse, SetPaperDetailsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/edu-groups/${encodeURIComponent(String(queryArg.id))}/paper-details/${encodeURIComponent(String(queryArg.learnerId))}`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    uploadPaperPhoto: build.mutation<UploadPaperPhotoResponse, UploadPaperPhotoArgs>({
      query: (queryArg) => ({
        url: `/api/v1/edu-groups/${encodeURIComponent(String(queryArg.id))}/paper-details/${encodeURIComponent(String(queryArg.learnerId))}/photo`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    issueFlowOrder: build.mutation<IssueFlowOrderResponse, IssueFlowOrderArgs>({
      query: (queryArg) => ({
        url: `/api/v1/flows/${encodeURIComponent(String(queryArg.id))}/orders`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    getPrintout: build.query<GetPrintoutResponse, GetPrintoutArgs>({
      query: (queryArg) => ({
        url: `/api/v1/print/bids/${encodeURIComponent(String(queryArg.bid))}/courses/${encodeURIComponent(String(queryArg.course))}/${encodeURIComponent(String(queryArg.doc))}`,
        params: {
          learner_id: queryArg.learnerId,
          page: queryArg.page,
          token: queryArg.token,
        },
      }),
      providesTags: ['data'],
    }),
    getSamplePapers: build.query<GetSamplePapersResponse, GetSamplePapersArgs>({
      query: (queryArg) => ({
        url: `/api/v1/print/samples/${encodeURIComponent(String(queryArg.course))}`,
      }),
      providesTags: ['data'],
    }),
    createPrintLink: build.mutation<CreatePrintLinkResponse, CreatePrintLinkArgs>({
      query: (queryArg) => ({
        url: `/api/v1/print-links`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    bundleFlowDocuments: build.mutation<BundleFlowDocumentsResponse, BundleFlowDocumentsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/flows/${encodeURIComponent(String(queryArg.id))}/documents/bundle`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    bundleGroupDocuments: build.mutation<BundleGroupDocumentsResponse, BundleGroupDocumentsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/edu-groups/${encodeURIComponent(String(queryArg.id))}/documents/bundle`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    listDocuments: build.query<ListDocumentsResponse, ListDocumentsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/documents`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          search: queryArg.search,
          kind: queryArg.kind,
          status: queryArg.status,
          company_id: queryArg.companyId,
          learner_id: queryArg.learnerId,
          course_id: queryArg.courseId,
          flow_id: queryArg.flowId,
          shared: queryArg.shared,
          from: queryArg['from'],
          to: queryArg.to,
        },
      }),
      providesTags: ['data'],
    }),
    exportDocuments: build.mutation<ExportDocumentsResponse, ExportDocumentsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/documents/export`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    recordBlank: build.mutation<RecordBlankResponse, RecordBlankArgs>({
      query: (queryArg) => ({
        url: `/api/v1/documents/${encodeURIComponent(String(queryArg.id))}/blank`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    recordGroupBlanks: build.mutation<RecordGroupBlanksResponse, RecordGroupBlanksArgs>({
      query: (queryArg) => ({
        url: `/api/v1/edu-groups/${encodeURIComponent(String(queryArg.id))}/blanks`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    getPaperSettings: build.query<GetPaperSettingsResponse, GetPaperSettingsArgs>({
      query: () => ({ url: `/api/v1/settings/papers` }),
      providesTags: ['data'],
    }),
    updateNumberSeries: build.mutation<UpdateNumberSeriesResponse, UpdateNumberSeriesArgs>({
      query: (queryArg) => ({
        url: `/api/v1/settings/papers/series/${encodeURIComponent(String(queryArg.kind))}`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    uploadPaperPicture: build.mutation<UploadPaperPictureResponse, UploadPaperPictureArgs>({
      query: (queryArg) => ({
        url: `/api/v1/settings/papers/pictures/${encodeURIComponent(String(queryArg.picture))}`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    deletePaperPicture: build.mutation<DeletePaperPictureResponse, DeletePaperPictureArgs>({
      query: (queryArg) => ({
        url: `/api/v1/settings/papers/pictures/${encodeURIComponent(String(queryArg.picture))}`,
        method: 'DELETE',
      }),
      invalidatesTags: ['data'],
    }),
  }),
  overrideExisting: false,
});
export { injectedRtkApi as documentsApi };
export type ListScansResponse = /** status 200 Success */ {
  items: Scan[];
  total: number;
  page: number;
  per_page: number;
};
export type ListScansArgs = {
  bid: number;
  course: number;
  page?: number;
  perPage?: number;
};
export type UploadScanResponse = /** status 201 Success */ Scan;
export type UploadScanArgs = {
  id: number;
  body: {
    file: Blob;
    /** One of protocol, extract, certificates, registry_extract, other; the first by default */
    kind?: string;
  };
};
export type DeleteScanResponse = unknown;
export type DeleteScanArgs = {
  id: number;
  scanId: number;
};
export type ListDiplomasResponse = /** status 200 Success */ {
  items: Diploma[];
  total: number;
  page: number;
  per_page: number;
};
export type ListDiplomasArgs = {
  id: number;
  page?: number;
  perPage?: number;
};
export type UploadDiplomaResponse = /** status 201 Success */ Diploma;
export type UploadDiplomaArgs = {
  id: number;
  body: {
    file: Blob;
  };
};
export type DeleteDiplomaResponse = unknown;
export type DeleteDiplomaArgs = {
  id: number;
};
export type ListParcelsResponse = /** status 200 Success */ {
  items: Parcel[];
  total: number;
  page: number;
  per_page: number;
};
export type ListParcelsArgs = {
  page?: number;
  perPage?: number;
  companyId?: number;
  bidId?: number;
  state?:
    | 'registered'
    | 'accepted'
    | 'in_transit'
    | 'arrived'
    | 'out_for_delivery'
    | 'failed_attempt'
    | 'delivered'
    | 'returning'
    | 'returned'
    | 'lost';
  search?: string;
};
export type AddParcelResponse = /** status 201 Success */ Parcel;
export type AddParcelArgs = {
  body: NewParcel;
};
export type DeleteParcelResponse = unknown;
export type DeleteParcelArgs = {
  id: number;
};
export type GetParcelResponse = /** status 200 Success */ Parcel;
export type GetParcelArgs = {
  id: number;
};
export type CheckParcelResponse = /** status 200 Success */ Parcel;
export type CheckParcelArgs = {
  id: number;
};
export type GetPostServiceResponse = /** status 200 Success */ PostService;
export type GetPostServiceArgs = void;
export type ImportCompaniesResponse = /** status 202 Success */ JobStarted;
export type ImportCompaniesArgs = {
  body: {
    file: Blob;
    /** Check and count, and write nothing */
    dry_run?: boolean;
    /** Write the good rows even when others have errors */
    skip_invalid?: boolean;
    /** JSON `{sheet, header_row, columns}`: a field key or null for each column. What is left out is detected */
    mapping?: string;
  };
};
export type GetCompaniesPreviewResponse = /** status 200 Success */ MovingInPreview;
export type GetCompaniesPreviewArgs = {
  jobId: number;
};
export type ImportRegisterResponse = /** status 202 Success */ JobStarted;
export type ImportRegisterArgs = {
  body: {
    file: Blob;
    /** JSON `[{programme, course_id}]`. Other programmes match by name or cipher */
    courses?: string;
    /** Check and count, and write nothing */
    dry_run?: boolean;
    /** Write the good rows even when others have errors */
    skip_invalid?: boolean;
    /** JSON `{sheet, header_row, columns}`: a field key or null for each column. What is left out is detected */
    mapping?: string;
  };
};
export type GetRegisterPreviewResponse = /** status 200 Success */ MovingInPreview;
export type GetRegisterPreviewArgs = {
  jobId: number;
};
export type ListCourseDocumentsResponse = /** status 200 Success */ {
  items: Document[];
  total: number;
  page: number;
  per_page: number;
};
export type ListCourseDocumentsArgs = {
  bid: number;
  course: number;
  page?: number;
  perPage?: number;
};
export type IssueDocumentsResponse = /** status 200 Success */ IssueReport;
export type IssueDocumentsArgs = {
  bid: number;
  course: number;
  body: IssueOptions;
};
export type ListGroupDocumentsResponse = /** status 200 Success */ {
  items: Document[];
  total: number;
  page: number;
  per_page: number;
};
export type ListGroupDocumentsArgs = {
  id: number;
  page?: number;
  perPage?: number;
};
export type ListMyDocumentsResponse = /** status 200 Success */ {
  items: MyDocument[];
  total: number;
  page: number;
  per_page: number;
};
export type ListMyDocumentsArgs = {
  page?: number;
  perPage?: number;
  eduGroupId?: number;
};
export type CheckDocumentResponse = /** status 200 Success */ DocumentCheck;
export type CheckDocumentArgs = {
  code: string;
};
export type IssueFlowDocumentsResponse = /** status 200 Success */ IssueReport;
export type IssueFlowDocumentsArgs = {
  id: number;
  body: FlowIssueOptions;
};
export type IssueReservedProtocolResponse = /** status 200 Success */ IssueReport;
export type IssueReservedProtocolArgs = {
  id: number;
};
export type GetFlowIssuanceResponse = /** status 200 Success */ Issuance;
export type GetFlowIssuanceArgs = {
  id: number;
};
export type GetGroupIssuanceResponse = /** status 200 Success */ Issuance;
export type GetGroupIssuanceArgs = {
  id: number;
};
export type IssueStatementResponse = /** status 201 Success */ Document;
export type IssueStatementArgs = {
  id: number;
  learnerId: number;
};
export type GetRecordedPersonResponse = /** status 200 Success */ RecordedPerson;
export type GetRecordedPersonArgs = {
  eduGroupId: number;
  learnerId: number;
};
export type CorrectDocumentsResponse = /** status 200 Success */ CorrectionReport;
export type CorrectDocumentsArgs = {
  eduGroupId: number;
  learnerId: number;
  body: CorrectionInput;
};
export type IssueDuplicateResponse = /** status 201 Success */ Document;
export type IssueDuplicateArgs = {
  id: number;
  body: DuplicateInput;
};
export type AnnulDocumentResponse = /** status 200 Success */ Document;
export type AnnulDocumentArgs = {
  id: number;
  body: Annulment;
};
export type GetCoursePaperResponse = /** status 200 Success */ CoursePaper;
export type GetCoursePaperArgs = {
  id: number;
};
export type UpdateCoursePaperResponse = /** status 200 Success */ CoursePaper;
export type UpdateCoursePaperArgs = {
  id: number;
  body: CoursePaperChanges;
};
export type UploadCourseFormResponse = /** status 200 Success */ CoursePaper;
export type UploadCourseFormArgs = {
  id: number;
  body: {
    file: Blob;
  };
};
export type DeleteCourseFormResponse = unknown;
export type DeleteCourseFormArgs = {
  id: number;
};
export type GetGroupPaperDetailsResponse = /** status 200 Success */ GroupPaperDetails;
export type GetGroupPaperDetailsArgs = {
  id: number;
};
export type SetPaperDetailsResponse = unknown;
export type SetPaperDetailsArgs = {
  id: number;
  learnerId: number;
  body: PaperDetailsChanges;
};
export type UploadPaperPhotoResponse = unknown;
export type UploadPaperPhotoArgs = {
  id: number;
  learnerId: number;
  body: {
    file: Blob;
  };
};
export type IssueFlowOrderResponse = /** status 201 Success */ Document;
export type IssueFlowOrderArgs = {
  id: number;
  body: FlowOrderInput;
};
export type GetPrintoutResponse = /** status 200 Success */ Printout;
export type GetPrintoutArgs = {
  bid: number;
  course: number;
  doc: 'certificate' | 'qualification' | 'diploma' | 'worker' | 'statement' | 'protocol' | 'extract' | 'all';
  learnerId?: number;
  page?: number;
  /** From a link made by `POST /print-links`; otherwise a session is needed */
  token?: string;
};
export type GetSamplePapersResponse = /** status 200 Success */ Printout;
export type GetSamplePapersArgs = {
  course: number;
};
export type CreatePrintLinkResponse = /** status 201 Success */ PrintLink;
export type CreatePrintLinkArgs = {
  body: PrintTarget;
};
export type BundleFlowDocumentsResponse = /** status 202 Success */ JobStarted;
export type BundleFlowDocumentsArgs = {
  id: number;
  body: BundleWish;
};
export type BundleGroupDocumentsResponse = /** status 202 Success */ JobStarted;
export type BundleGroupDocumentsArgs = {
  id: number;
  body: BundleWish;
};
export type ListDocumentsResponse = /** status 200 Success */ {
  items: Document[];
  total: number;
  page: number;
  per_page: number;
};
export type ListDocumentsArgs = {
  page?: number;
  perPage?: number;
  /** A number, a blank's number, a holder, an employer or a programme */
  search?: string;
  kind?:
    | 'protocol'
    | 'extract'
    | 'certificate'
    | 'qualification'
    | 'diploma'
    | 'worker'
    | 'statement'
    | 'enrollment_order'
    | 'completion_order';
  status?: 'valid' | 'expired' | 'annulled';
  companyId?: number;
  learnerId?: number;
  courseId?: number;
  flowId?: number;
  /** Only protocols, extracts and orders */
  shared?: boolean;
  from?: string;
  to?: string;
};
export type ExportDocumentsResponse = /** status 202 Success */ JobStarted;
export type ExportDocumentsArgs = {
  body: RegisterExport;
};
export type RecordBlankResponse = /** status 200 Success */ Document;
export type RecordBlankArgs = {
  id: number;
  body: BlankInput;
};
export type RecordGroupBlanksResponse = /** status 200 Success */ {
  count: number;
  last_number: string;
};
export type RecordGroupBlanksArgs = {
  id: number;
  body: BlankRun;
};
export type GetPaperSettingsResponse = /** status 200 Success */ PaperSettings;
export type GetPaperSettingsArgs = void;
export type UpdateNumberSeriesResponse = /** status 200 Success */ PaperSettings;
export type UpdateNumberSeriesArgs = {
  kind:
    | 'protocol'
    | 'certificate'
    | 'qualification'
    | 'diploma'
    | 'worker'
    | 'statement'
    | 'enrollment_order'
    | 'completion_order';
  body: SeriesChanges;
};
export type UploadPaperPictureResponse = /** status 200 Success */ PaperSettings;
export type UploadPaperPictureArgs = {
  picture: 'stamp' | 'signature';
  body: {
    file: Blob;
  };
};
export type DeletePaperPictureResponse = unknown;
export type DeletePaperPictureArgs = {
  picture: 'stamp' | 'signature';
};
export type Scan = {
  id: number;
  name: string;
  size: number;
  file_url: string;
  created_at: string;
  edu_group_id: number;
  kind: 'protocol' | 'extract' | 'certificates' | 'registry_extract' | 'other';
  /** A protocol of several groups, which the client does not see */
  is_shared: boolean;
  can_delete: boolean;
};
export type ErrorBody = {
  /** In Russian; ends with a machine code such as `#bid_paid` */
  message: string;
  /** Keyed by the path of a field, such as `members.0.name` */
  messages: {
    [key: string]: string[];
  };
};
export type Diploma = {
  id: number;
  name: string;
  size: number;
  file_url: string;
  created_at: string;
  learner_id: number;
};
export type Parcel = {
  id: number;
  company_id: number;
  company_name: string;
  number: string;
  bid_ids: number[];
  comment: string | null;
  state:
    | 'registered'
    | 'accepted'
    | 'in_transit'
    | 'arrived'
    | 'out_for_delivery'
    | 'failed_attempt'
    | 'delivered'
    | 'returning'
    | 'returned'
    | 'lost';
  history: {
    name: string;
    at: string;
    place: string | null;
  }[];
  created_at: string;
  checked_at: string | null;
  /** Why the last check failed; staff only */
  fault: string | null;
};
export type NewParcel = {
  company_id: number;
  number: string;
  bid_id?: number | null;
  /** For an envelope of several */
  bid_ids?: number[];
  comment?: string | null;
};
export type PostService = {
  is_configured: boolean;
  daily_limit: number;
  requests_left: number;
};
export type JobStarted = {
  job_id: number;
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
export type MovingInPreview = {
  layout: TableLayout | null;
  companies?: {
    row: number;
    name: string;
    inn: string;
    /** The titles of the fields; null for a new company */
    changes: string[] | null;
  }[];
  register?: {
    new_learners_count: number;
    without_company_count: number;
    /** Held by different people in one year */
    repeated_numbers: string[];
    programmes: {
      programme: string;
      documents_count: number;
      course_id: number | null;
      course_name: string | null;
    }[];
    counters: {
      kind:
        | 'protocol'
        | 'certificate'
        | 'qualification'
        | 'diploma'
        | 'worker'
        | 'statement'
        | 'enrollment_order'
        | 'completion_order';
      last_imported: string | null;
      next_number: string;
    }[];
  };
};
export type Document = {
  kind:
    | 'protocol'
    | 'extract'
    | 'certificate'
    | 'qualification'
    | 'diploma'
    | 'worker'
    | 'statement'
    | 'enrollment_order'
    | 'completion_order';
  /** The registration number */
  number: string;
  issued_on: string;
  expires_on: string | null;
  status: 'valid' | 'expired' | 'annulled';
  course_name: string;
  blank_series: string | null;
  blank_number: string | null;
  /** The original of a duplicate, or the annulled document that this one replaces */
  instead_of: {
    number: string;
    issued_on: string;
    is_duplicate: boolean;
  } | null;
  id: number;
  company_id: number | null;
  employer_name: string | null;
  edu_group_id: number | null;
  learner_id: number | null;
  learner_name: string | null;
  imported: boolean;
  /** It may be annulled with no successor */
  is_annullable: boolean;
  /** Issued by a company to its own staff */
  in_house: boolean;
  annul_reason: string | null;
  file_url: string;
  /** The same on the centre's own Word form, where the course has one */
  docx_url: string | null;
  verify_url: string;
};
export type Shortfall = {
  learner_id: number;
  company_id: number;
  edu_group_id: number;
  name: string;
  company_name: string;
  has_result: boolean;
  /** Each of these stops the issue */
  lacks: string[];
  warnings: string[];
};
export type IssueReport = {
  /** Several are separated by commas */
  protocol_number: string;
  protocol_ids: number[];
  /** Of any kind of award */
  certificates_count: number;
  failed_count: number;
  /** The names of those in `held` */
  left_out: string[];
  /** Those who have a result but lack something */
  held: Shortfall[];
  /** Renders the PDFs; a file asked for sooner is rendered on the spot. Null after `number_only` */
  job_id: number | null;
};
export type IssueOptions = {
  /** Record as failed those who failed a test but have attempts left */
  close_retries?: boolean;
  /** Number the protocol and freeze its results, to register them first and issue it afterwards */
  number_only?: boolean;
};
export type MyDocument = {
  kind:
    | 'protocol'
    | 'extract'
    | 'certificate'
    | 'qualification'
    | 'diploma'
    | 'worker'
    | 'statement'
    | 'enrollment_order'
    | 'completion_order';
  /** The registration number */
  number: string;
  issued_on: string;
  expires_on: string | null;
  status: 'valid' | 'expired' | 'annulled';
  course_name: string;
  blank_series: string | null;
  blank_number: string | null;
  /** The original of a duplicate, or the annulled document that this one replaces */
  instead_of: {
    number: string;
    issued_on: string;
    is_duplicate: boolean;
  } | null;
  id: number;
  company_id: number | null;
  employer_name: string | null;
  edu_group_id: number | null;
  learner_id: number | null;
  learner_name: string | null;
  imported: boolean;
  /** It may be annulled with no successor */
  is_annullable: boolean;
  /** Issued by a company to its own staff */
  in_house: boolean;
  annul_reason: string | null;
  file_url: string;
  /** The same on the centre's own Word form, where the course has one */
  docx_url: string | null;
  verify_url: string;
  /** The protocol with only the holder's row, as a PDF */
  extract_url: string | null;
};
export type DocumentCheck = {
  kind:
    | 'protocol'
    | 'extract'
    | 'certificate'
    | 'qualification'
    | 'diploma'
    | 'worker'
    | 'statement'
    | 'enrollment_order'
    | 'completion_order';
  /** The registration number */
  number: string;
  issued_on: string;
  expires_on: string | null;
  status: 'valid' | 'expired' | 'annulled';
  course_name: string;
  blank_series: string | null;
  blank_number: string | null;
  /** The original of a duplicate, or the annulled document that this one replaces */
  instead_of: {
    number: string;
    issued_on: string;
    is_duplicate: boolean;
  } | null;
  /** Surname and initials only */
  holder: string | null;
  issuer_name: string;
  is_sample: boolean;
  annulled_on: string | null;
  replaced_by: {
    number: string;
    issued_on: string;
  } | null;
};
export type FlowIssueOptions = {
  /** Record as failed those who failed a test but have attempts left */
  close_retries?: boolean;
  /** Number the protocol and freeze its results, to register them first and issue it afterwards */
  number_only?: boolean;
  per_group?: boolean;
};
export type Protocol = {
  id: number;
  /** Null when several groups share it */
  edu_group_id: number | null;
  name: string;
  geo: string | null;
  branch_id: number | null;
  branch_name: string | null;
  commission_id: number | null;
  commission_name: string | null;
  protocol_number: string | null;
  to_mintrud: boolean;
  numbered_on: string | null;
  issued_on: string | null;
};
export type Issuance = {
  /** Have a final result and all that their papers need */
  ready_count: number;
  /** Have a final result but lack something */
  held_count: number;
  /** Failed a test and may sit it again */
  retrying_count: number;
  studying_count: number;
  recorded_count: number;
  /** Everyone not yet in a protocol who lacks something or has a warning */
  shortfalls: Shortfall[];
  /** Numbered, and awaiting their papers */
  reserved: Protocol[];
  /** The protocols that are still to come: groups with the same settings share one */
  offices: {
    geo: string | null;
    branch_name: string | null;
    commission_id: number | null;
    commission_name: string | null;
    to_mintrud: boolean;
    /** Typed for the flow */
    protocol_number: string | null;
    groups_count: number;
  }[];
};
export type RecordedPerson = {
  last_name: string;
  first_name: string;
  middle_name: string | null;
  /** Null when no paper of theirs declines the name */
  dative_name: string | null;
  position: string;
  snils: string | null;
  birth_date: string | null;
  employer_name: string;
  fields: {
    label: string;
    value: string;
  }[];
};
export type CorrectionReport = {
  annulled: Document[];
  issued: Document[];
};
export type CorrectionInput = {
  last_name?: string;
  first_name?: string;
  middle_name?: string | null;
  position?: string | null;
  snils?: string | null;
  birth_date?: string | null;
  employer_name?: string;
  dative_name?: string | null;
  /** The course's own fields, by label */
  fields?: {
    [key: string]: string | null;
  };
  reason?: string;
  /** Mend the learner's card in the same way */
  update_card?: boolean;
};
export type DuplicateInput = {
  reason?: 'lost' | 'damaged';
};
export type Annulment = {
  reason: string;
};
export type CoursePaper = {
  course_name: string;
  course_hours: number;
  has_supplement: boolean;
  wording: string | null;
  fields: {
    label: string;
    default_value: string | null;
  }[];
  with_photo: boolean;
  modules: {
    title: string;
    hours: number;
  }[];
  /** The file of the centre's own Word form */
  form_name: string | null;
  tags: {
    tag: string;
    title: string;
    depth: number;
  }[];
};
export type CoursePaperChanges = {
  wording?: string | null;
  fields?: {
    label: string;
    default_value?: string | null;
  }[];
  with_photo?: boolean;
  modules?: {
    title: string;
    hours: number;
  }[];
};
export type GroupPaperDetails = {
  fields: {
    label: string;
    default_value: string | null;
  }[];
  with_photo: boolean;
  people: {
    learner_id: number;
    name: string;
    status: 'studying' | 'passed' | 'failed';
    recorded: boolean;
    can_get_statement: boolean;
    /** In the order of `fields`, with their defaults */
    values: string[];
    photo_url: string | null;
  }[];
};
export type PaperDetailsChanges = {
  /** The course's own fields, by label */
  fields: {
    [key: string]: string | null;
  };
};
export type FlowOrderInput = {
  kind: 'enrollment_order' | 'completion_order';
  date?: string | null;
};
export type PrintedSheet = {
  /** `card` is a framed A5 and `award` a framed A4, both of one page; the others are A4 that runs on */
  format: 'card' | 'award' | 'portrait' | 'landscape';
  issuer: {
    name: string;
    branch: string | null;
    credentials: string[];
  };
  title: string;
  subtitle: string | null;
  dateline: {
    place: string;
    date: string;
  } | null;
  /** Says that it is a duplicate, a replacement or a copy */
  remark: string | null;
  watermark: string | null;
  blocks: (
    | {
        type: 'text';
        text: string;
        look: 'plain' | 'centred' | 'name' | 'strong' | 'note';
      }
    | {
        type: 'facts';
        facts: {
          label: string;
          value: string;
        }[];
      }
    | {
        type: 'table';
        columns: {
          title: string;
          /** Its width, relative to the others */
          share: number;
        }[];
        rows: string[][];
      }
  )[];
  signers: {
    role: string;
    name: string;
    signature: number | null;
  }[];
  logo: number | null;
  stamp: number | null;
  photo: number | null;
  verify_url: string | null;
  footer: string;
  /** The QR code as a data URL */
  qr: string | null;
};
export type Printout = {
  course_name: string;
  sheets: PrintedSheet[];
  /** Data URLs by the ids that the sheets give */
  pictures: {
    [key: string]: string;
  };
  /** Of documents; a diploma is two sheets */
  total: number;
  page: number;
  per_page: number;
};
export type PrintLink = {
  url: string;
  expires_at: string;
};
export type PrintTarget = {
  bid_id: number;
  course_id: number;
  learner_id?: number;
  doc: 'certificate' | 'qualification' | 'diploma' | 'worker' | 'statement' | 'protocol' | 'extract' | 'all';
};
export type BundleWish = {
  format?: 'pdf' | 'zip';
  /** True for protocols, extracts and orders only; false for the rest */
  shared?: boolean;
};
export type RegisterExport = {
  /** A number, a blank's number, a holder, an employer or a programme */
  search?: string;
  kind?:
    | 'protocol'
    | 'extract'
    | 'certificate'
    | 'qualification'
    | 'diploma'
    | 'worker'
    | 'statement'
    | 'enrollment_order'
    | 'completion_order';
  status?: 'valid' | 'expired' | 'annulled';
  company_id?: number;
  learner_id?: number;
  course_id?: number;
  flow_id?: number;
  /** Only protocols, extracts and orders */
  shared?: boolean;
  from?: string;
  to?: string;
  format?: 'xlsx' | 'pdf';
};
export type BlankInput = {
  blank_series?: string | null;
  /** Null clears the record */
  blank_number?: string | null;
};
export type BlankRun = {
  blank_series?: string | null;
  blank_number: string;
};
export type PaperSettings = {
  series: {
    kind:
      | 'protocol'
      | 'certificate'
      | 'qualification'
      | 'diploma'
      | 'worker'
      | 'statement'
      | 'enrollment_order'
      | 'completion_order';
    pattern: string;
    next_number: number;
    example: string;
  }[];
  stamp_url: string | null;
  signature_url: string | null;
};
export type SeriesChanges = {
  pattern?: string;
  next_number?: number;
};
export const {
  useListScansQuery,
  useUploadScanMutation,
  useDeleteScanMutation,
  useListDiplomasQuery,
  useUploadDiplomaMutation,
  useDeleteDiplomaMutation,
  useListParcelsQuery,
  useAddParcelMutation,
  useDeleteParcelMutation,
  useGetParcelQuery,
  useCheckParcelMutation,
  useGetPostServiceQuery,
  useImportCompaniesMutation,
  useGetCompaniesPreviewQuery,
  useImportRegisterMutation,
  useGetRegisterPreviewQuery,
  useListCourseDocumentsQuery,
  useIssueDocumentsMutation,
  useListGroupDocumentsQuery,
  useListMyDocumentsQuery,
  useCheckDocumentQuery,
  useIssueFlowDocumentsMutation,
  useIssueReservedProtocolMutation,
  useGetFlowIssuanceQuery,
  useGetGroupIssuanceQuery,
  useIssueStatementMutation,
  useGetRecordedPersonQuery,
  useCorrectDocumentsMutation,
  useIssueDuplicateMutation,
  useAnnulDocumentMutation,
  useGetCoursePaperQuery,
  useUpdateCoursePaperMutation,
  useUploadCourseFormMutation,
  useDeleteCourseFormMutation,
  useGetGroupPaperDetailsQuery,
  useSetPaperDetailsMutation,
  useUploadPaperPhotoMutation,
  useIssueFlowOrderMutation,
  useGetPrintoutQuery,
  useGetSamplePapersQuery,
  useCreatePrintLinkMutation,
  useBundleFlowDocumentsMutation,
  useBundleGroupDocumentsMutation,
  useListDocumentsQuery,
  useExportDocumentsMutation,
  useRecordBlankMutation,
  useRecordGroupBlanksMutation,
  useGetPaperSettingsQuery,
  useUpdateNumberSeriesMutation,
  useUploadPaperPictureMutation,
  useDeletePaperPictureMutation,
} = injectedRtkApi;
