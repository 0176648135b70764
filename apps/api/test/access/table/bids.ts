import { BID_LIST } from '../records/files';

const CALLBACK = { name: 'Олег', phone: '+79001234567' };
const ENQUIRY = { email: 'visitor@example.test', consent: true };

export const rows = ({ company, draft, finished, worker, ...our }, { course, idleCourse }) => ({
  listAllBids: ['office'],
  listBids: ['office'],
  listCompanyBids: ['office', [company]],
  listBidsOfCompany: ['office', [company]],
  exportBids: ['office'],
  countBidsByMonth: ['office'],
  listBidTags: ['staff'],

  createBid: ['office', [], { company_id: company, course_ids: [course] }],
  getBid: ['office', [finished.bid]],
  updateBid: ['office', [draft.bid], { comment: 'Срочно' }],
  tagBid: ['staff', [draft.bid], { tags: ['Срочно'] }],
  cancelBid: ['office', [draft.bid]],
  repeatBid: ['office', [finished.bid]],
  completeBid: ['staff', [finished.bid]],
  getBidQuote: ['office', [draft.bid]],
  registerBid: ['office', [draft.bid]],
  'registerBid: another member of the holding pays': ['staff owner', [draft.bid], { payer_id: our.sisterCompany }],

  listBidCourses: ['office', [draft.bid]],
  addBidCourse: ['office', [draft.bid, idleCourse]],
  removeBidCourse: ['office', [draft.bid, course]],
  setCountOfPlaces: ['office', [draft.bid], { course_id: course, count_of_places: 5 }],
  listBidLearners: ['office', [course, draft.bid]],
  addBidLearners: ['office', [course, draft.bid], { learner_ids: [our.spare] }],
  updateBidLearner: ['office', [course, draft.bid, worker], { position: 'Маляр' }],
  removeBidLearner: ['office', [course, draft.bid, worker]],
  listBidWarnings: ['office', [draft.bid]],
  findBusyLearners: [
    'office',
    [],
    { learners: [worker], start: '2030-03-01', end: '2030-03-31' },
    { passesOver: true },
  ],

  uploadBid: ['office', [], { file: BID_LIST, company_id: company }],
  uploadBidLearners: ['office', [draft.bid], { file: BID_LIST }],
  getBidFilePreview: ['office', [our.bidJob], {}, { owns: ['jobs', our.bidJob] }],
  downloadManyCompaniesTemplate: ['staff'],
  downloadBidTemplate: ['office', [company, true]],
  downloadBillTemplate: ['office', [draft.bid]],
  exportBid: ['office', [finished.bid]],

  sendLearnerCredentials: ['office', [], { learner_id: worker }],
  sendBidCredentials: ['office', [our.running.bid]],
  sendBidCredentialsToLearners: ['office', [our.running.bid]],
  sendBidCredentialsInOneLetter: ['office', [our.running.bid]],
  printBidCredentials: ['office', [our.running.bid]],

  getEnquiryConsent: ['anyone'],
  requestCallback: ['anyone', [], { ...CALLBACK, consent: true }],
  requestBidCallback: ['office', [], { ...CALLBACK, bid_id: finished.bid }],
  sendTrainingEnquiry: ['anyone', [], { ...CALLBACK, ...ENQUIRY }],
  requestProgramme: ['anyone', [], { ...ENQUIRY, course_id: course }],
  listEnquiries: ['staff'],
  settleEnquiry: ['staff', [our.enquiry], { is_handled: true }],
  deleteEnquiry: ['admin', [our.enquiry]],
});
