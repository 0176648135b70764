// Checks the XML on standard input against the XSD file named, and prints the faults as a JSON list.
import { XmlDocument, XsdValidator } from 'libxml2-wasm';
import { readFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';

const validator = XsdValidator.fromDoc(XmlDocument.fromBuffer(readFileSync(process.argv[2])));
let faults = [];
try {
  validator.validate(XmlDocument.fromBuffer(await buffer(process.stdin)));
} catch (error) {
  faults = error.details?.map(({ message }) => message) ?? [error.message];
}
console.log(JSON.stringify(faults));
