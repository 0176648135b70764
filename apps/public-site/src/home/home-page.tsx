import './home.css';

import { Catalogue } from './catalogue';
import { ContactSection } from './contact-section';
import { DocumentCheck } from './document-check';
import { Hero } from './hero';
import { HowItWorks } from './how-it-works';

export default function HomePage() {
  return (
    <>
      <Hero />
      <Catalogue />
      <HowItWorks />
      <DocumentCheck />
      <ContactSection />
    </>
  );
}
