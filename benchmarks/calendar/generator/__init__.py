"""Seeded calendar tasks, solved and graded."""
