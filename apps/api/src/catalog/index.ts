import { Course } from './courses/course.entity';
import { CoursesModule } from './courses/courses.module';
import { FirstAidModule } from './first-aid/first-aid.module';
import { Image } from './images/image.entity';
import { CourseLabel, Label } from './labels/label.entity';
import { Material } from './materials/material.entity';
import { Question } from './questions/question.entity';
import { CompanyPrice } from './prices/company-price.entity';
import { PricesModule } from './prices/prices.module';
import { ScormFile, ScormPackage } from './scorm/scorm-package.entity';
import { ScormModule } from './scorm/scorm.module';
import { Section } from './sections/section.entity';
import { SectionsModule } from './sections/sections.module';

export const CATALOG = {
  modules: [PricesModule, SectionsModule, FirstAidModule, CoursesModule, ScormModule],
  entities: [CompanyPrice, Section, Course, Label, CourseLabel, Image, Material, Question, ScormPackage, ScormFile],
};

export { Course, CoursesModule, Material, Question, Section };
export * from './rich-text/rich-text.module';
export * from './rich-text/rich-text.service';
export { isBlankHtml, sanitizeMaterial } from './rich-text/sanitize';
export * from './courses/course.events';
export * from './courses/course.schemas';
export * from './images/image.entity';
export * from './courses/courses.service';
export * from './courses/mintrud-programs';
export { MATERIAL_KINDS, type MaterialKind } from './materials/material.entity';
export * from './materials/material-file';
export * from './materials/material.schemas';
export * from './materials/materials.service';
export * from './images/images.service';
export * from './labels/labels.service';
export type { Answer } from './questions/question.entity';
export { PricesModule };
export * from './prices/company-prices.service';
export * from './prices/price-sql';
export * from './prices/prices';
export * from './scorm/scorm-package.entity';
export * from './scorm/scorm-uploads';
export * from './scorm/scorm.module';
export * from './scorm/scorm.schemas';
export * from './scorm/scorm.service';
export * from './sections/sections.service';
export * from './images/images.module';
export * from './materials/material-contents';
export * from './ordering';
export { columnsOf as questionColumns, countsOf, mergeQuestions } from './questions/merge-questions';
export * from './questions/question.schemas';
export { requirePictures, requireRoom, searchQuestions } from './questions/questions.service';
