import type { EduGroup } from '@dopusk/api-client/groups';
import { useCan, useUser } from '@dopusk/shell';

/** What the server would let this user do to a group now. */
export function useGroupRights(group: EduGroup) {
  const isScheduler = useCan('scheduleGroups');
  const isAdmin = useCan('editLearnersAfterCompletion');
  const trainsOwnStaff = useUser().free_education && group.free_education && !isScheduler;
  const mayTouch = isAdmin || (group.status !== 'scans' && group.status !== 'delivered');
  const mayEdit = mayTouch && !group.lock;
  const hasOpenDates = group.status !== 'empty' && group.status !== 'delivered' && !group.lock;
  return {
    isAdmin,
    mayEdit,
    /** A practice mark or an in-person result that is already there. */
    mayChangeMarks: mayTouch,
    mayLock: isScheduler && mayTouch,
    mayPrice: isScheduler && mayEdit && !group.free_education,
    mayMarkPractice: isScheduler || trainsOwnStaff,
    mayEnterResults: isScheduler ? mayTouch : trainsOwnStaff,
    maySchedule: hasOpenDates && (isScheduler ? mayTouch : trainsOwnStaff),
  };
}
