#!/usr/bin/env bash
# A test's workers as a Slurm array job. From the test's folder: sbatch --array=1-100 slurm.sh
# Tasks that start after the verdict end at once.
#SBATCH --job-name=arbiter-test
#SBATCH --array=1-10
#SBATCH --output=worker-%A-%a.log
#SBATCH --time=12:00:00
# A task's two bots are seldom in the same game, so both may think at once.
#SBATCH --cpus-per-task=2
exec ./worker.sh "$SLURMD_NODENAME-$SLURM_ARRAY_JOB_ID-$SLURM_ARRAY_TASK_ID"
