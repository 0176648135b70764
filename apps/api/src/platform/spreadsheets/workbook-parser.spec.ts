import { read, utils, write } from '@e965/xlsx';
import { parseWorkbook } from './workbook-parser';

const UNKNOWN_RECORD = Buffer.from('2c2c0000', 'hex');
const sound = write(utils.book_new(utils.aoa_to_sheet([['Li']])), { type: 'buffer', bookType: 'biff2' });
// The last four bytes end the sheet.
const odd = Buffer.concat([sound.subarray(0, -4), UNKNOWN_RECORD, sound.subarray(-4)]);

let printed;
beforeEach(() => (printed = jest.spyOn(console, 'error').mockImplementation(() => {})));
afterEach(() => jest.restoreAllMocks());

test("a file's oddities stay out of the log", () => {
  const [sheet] = Object.values(parseWorkbook(odd).Sheets);
  expect(utils.sheet_to_json(sheet, { header: 1, raw: true })).toEqual([['Li']]);
  expect(printed).not.toHaveBeenCalled();
  read(odd);
  expect(printed).toHaveBeenCalledWith('Missing Info for XLS Record 0x2c2c');
});

test('the console works again after a refusal', () => {
  expect(() => parseWorkbook(Buffer.from('PK\x03\x04'))).toThrow(/[а-я]/);
  expect(console.error).toBe(printed);
});
