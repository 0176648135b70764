import { AdmissionModule } from './admission/admission.module';
import { BRIEFINGS } from './briefings';
import { EduSetsModule } from './edu-sets/edu-sets.module';
import { EduSet } from './edu-sets/edu-set.entity';
import { Education } from './educations/education.entity';
import { EducationsModule } from './educations/educations.module';
import { InspectionModule } from './inspection/inspection.module';
import { POLLS } from './polls';
import { OwnKind } from './requirements/own-kind.entity';
import { Requirement } from './requirements/requirement.entity';
import { Waiver } from './requirements/waiver.entity';
import { STANDING_ENTITIES } from './standings/standing.entity';

export const SAFETY = {
  modules: [...BRIEFINGS.modules, ...POLLS.modules, EducationsModule, InspectionModule, EduSetsModule],
  entities: [
    ...BRIEFINGS.entities,
    ...POLLS.entities,
    ...STANDING_ENTITIES,
    OwnKind,
    Education,
    EduSet,
    Requirement,
    Waiver,
  ],
};

export * from './briefings';
export { AdmissionModule, Education };
export * from './admission/assessor';
export * from './admission/matrix';
export * from './edu-sets/edu-set.schemas';
export * from './edu-sets/edu-sets.service';
export * from './requirements/requirements.service';
export * from './polls';
