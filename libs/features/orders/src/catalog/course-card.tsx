import type { Course } from '@dopusk/api-client/catalog';
import { formatPrice } from '@dopusk/ru';
import { Anchor, Box, Button, Flex, Text, Title } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import { courseCaption } from './course-facts';

interface CourseCardProps {
  course: Course;
  isChosen: boolean;
  isBusy: boolean;
  onOpen: () => void;
  onAdd: () => void;
}

export function CourseCard({ course, isChosen, isBusy, onOpen, onAdd }: CourseCardProps) {
  return (
    <Flex
      component="article"
      aria-label={course.name}
      direction={{ base: 'column', sm: 'row' }}
      gap="md"
      p={{ base: 'md', sm: 'lg' }}
      style={{ borderTop: '1px solid var(--line)' }}
    >
      <Box flex={1} miw={0}>
        <Title order={2} size="h3">
          <Anchor component="button" inherit ta="left" c="inherit" onClick={onOpen}>
            {course.name}
          </Anchor>
        </Title>
        <Text size="xs" c="dimmed" mt={2}>
          {courseCaption(course)}
        </Text>
        <Text size="sm" mt={6} lineClamp={2}>
          {course.description}
        </Text>
      </Box>
      <Flex
        direction={{ base: 'row', sm: 'column' }}
        align={{ base: 'center', sm: 'flex-end' }}
        justify="space-between"
        gap="xs"
        w={{ sm: 130 }}
      >
        <Text fw={600}>
          {formatPrice(course.price)}{' '}
          <Text span size="xs" c="dimmed">
            за чел.
          </Text>
        </Text>
        {isChosen ? (
          // Still a button, so that the one just pressed keeps the focus.
          <Button
            aria-disabled
            variant="light"
            leftSection={<IconCheck size={16} aria-hidden />}
            style={{ cursor: 'default' }}
          >
            В заявке
          </Button>
        ) : (
          <Button variant="outline" disabled={isBusy} onClick={onAdd}>
            В заявку
          </Button>
        )}
      </Flex>
    </Flex>
  );
}
