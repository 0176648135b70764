import { CoursesService, NewCourse, SectionsService } from '#catalog';
import { SECTIONS } from '../courses/sections';
import type { Stage } from '../stage';
import { OPENING_DAY, type Story } from '../timeline';

export async function* catalogStory(stage: Stage): Story {
  yield OPENING_DAY;
  const admin = stage.actors.get('admin');
  for (const { name, courses } of SECTIONS) {
    const section = await stage.get(SectionsService).create(admin, name);
    for (const course of courses) {
      const input = NewCourse.parse({ ...course, group_id: section.id, is_sample: true, test_attempts: 3 });
      stage.courses.set(course.cipher, await stage.get(CoursesService).create(admin, input));
    }
  }
}
