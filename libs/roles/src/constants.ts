export const COMPANY_PAGE_SIZE = 40;
export const COMPANY_SORTS = [
  'name',
  'prices_are_available',
  'free_education',
  'bids_count',
  'date_created_last_bid',
  'learners_count',
  'free_educations_count',
  'briefings_count',
  'polls_count',
  'planned_educations_count',
  'studying_count',
  'retakes_count',
  'documents_count',
  'client_last_access',
  'date_created',
] as const;
export const ADMIN_COURSE_PAGE_SIZE = 5;
export const MAX_PAGE_SIZE = 200;
export const TOAST_MS = 5000;
export const THIRD_PARTY_SCRIPT_DELAY_MS = 1500;
export const CHUNK_LOAD_TIMEOUT_MS = 120_000;
export const SLIDE_MENU_MS = 300;
export const MAX_KEPT_PAGES = 10;
export const NAME_LIMIT = 80;
export const HEADER_NAME_LIMIT = 20;
export const HINTS_STORAGE_KEY = 'hints';
export const PROMO_STORAGE_KEY = 'promo';
export const PROMO_TAGS = ['utm_source', 'utm_medium', 'utm_campaign', 'utm_content', 'utm_term'] as const;
export const MAX_PROMO_LENGTH = 200;
export const FAILED_EMAIL_LOGIN = 'failed-email-login';
export const NOVOSIB_GEO = 'novosib';
export const MAX_LOGO_BYTES = 10 * 1024 * 1024;
export const MAX_SPREADSHEET_BYTES = 20 * 1024 * 1024;
export const MAX_SPREADSHEET_ROWS = 50_000;
export const MAX_TEMPLATE_BYTES = 5 * 1024 * 1024;
export const MAX_STATEMENT_BYTES = 20 * 1024 * 1024;
export const MAX_IMAGE_BYTES = 20 * 1024 * 1024;
export const MAX_MATERIAL_BYTES = 1024 * 1024 * 1024;
export const MAX_REGISTRY_EXTRACT_BYTES = 50 * 1024 * 1024;
export const MAX_HTML_ZIP_BYTES = 100 * 1024 * 1024;
export const MAX_QUESTIONS = 2000;
export const MAX_ANSWERS = 20;
export const CLASS_CODE_LENGTH = 9;
export const MAX_PAPER_FIELDS = 5;
export const MAX_PAPER_MODULES = 100;
export const MAX_SCAN_BYTES = 50 * 1024 * 1024;

/** Outside records in one call. */
export const MAX_RECORDS_AT_ONCE = 1000;
