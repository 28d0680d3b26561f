// Generated from the migrations by `npm run schema`. Do not edit.

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json | undefined };

export type Database = {
  public: {
    Tables: {
      audit_logs: {
        Row: {
          created_at: string;
          event_type: string;
          id: string;
          payload: Json;
          source: 'browser' | 'server';
          user_id: string | null;
        };
        Insert: {
          created_at?: string;
          event_type: string;
          id?: string;
          payload?: Json;
          source?: 'browser' | 'server';
          user_id?: string | null;
        };
        Update: Partial<Database['public']['Tables']['audit_logs']['Insert']>;
        Relationships: [
          {
            foreignKeyName: 'audit_logs_user_id_fkey';
            columns: ['user_id'];
            isOneToOne: false;
            referencedRelation: 'users';
            referencedColumns: ['id'];
          },
        ];
      };
      billing_settings: {
        Row: {
          id: boolean;
          payment_instructions: string;
        };
        Insert: {
          id?: boolean;
          payment_instructions?: string;
        };
        Update: Partial<Database['public']['Tables']['billing_settings']['Insert']>;
        Relationships: [];
      };
      bulk_actions: {
        Row: {
          change: Json;
          company_id: string;
          created_at: string;
          done: number;
          error: string | null;
          id: string;
          status: 'running' | 'done' | 'stopped' | 'failed';
          total: number | null;
          user_id: string;
        };
        Insert: {
          change: Json;
          company_id: string;
          created_at?: string;
          done?: number;
          error?: string | null;
          id?: string;
          status?: 'running' | 'done' | 'stopped' | 'failed';
          total?: number | null;
          user_id: string;
        };
        Update: Partial<Database['public']['Tables']['bulk_actions']['Insert']>;
        Relationships: [
          {
            foreignKeyName: 'bulk_actions_company_id_fkey';
            columns: ['company_id'];
            isOneToOne: false;
            referencedRelation: 'companies';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'bulk_actions_user_id_fkey';
            columns: ['user_id'];
            isOneToOne: false;
            referencedRelation: 'users';
            referencedColumns: ['id'];
          },
        ];
      };
      check_runs: {
        Row: {
          created_at: string;
          duration_ms: number | null;
          id: string;
          results: Json;
          status: 'running' | 'passed' | 'failed';
          suite: 'stage' | 'components' | 'journey' | 'readiness';
          user_id: string | null;
        };
        Insert: {
          created_at?: string;
          duration_ms?: number | null;
          id?: string;
          results: Json;
          status?: 'running' | 'passed' | 'failed';
          suite: 'stage' | 'components' | 'journey' | 'readiness';
          user_id?: string | null;
        };
        Update: Partial<Database['public']['Tables']['check_runs']['Insert']>;
        Relationships: [
          {
            foreignKeyName: 'check_runs_user_id_fkey';
            columns: ['user_id'];
            isOneToOne: false;
            referencedRelation: 'users';
            referencedColumns: ['id'];
          },
        ];
      };
      cms_content: {
        Row: {
          content_key: string;
          content_type: 'text' | 'json';
          content_value: string;
          created_at: string;
          id: string;
          language: string;
          section: string;
          updated_at: string;
        };
        Insert: {
          content_key: string;
          content_type?: 'text' | 'json';
          content_value: string;
          created_at?: string;
          id?: string;
          language?: string;
          section: string;
          updated_at?: string;
        };
        Update: Partial<Database['public']['Tables']['cms_content']['Insert']>;
        Relationships: [];
      };
      cms_pages: {
        Row: {
          components: Json;
          created_at: string;
          id: string;
          meta_description: string;
          revision: number;
          settings: Json;
          slug: string;
          status: string;
          title: string;
          updated_at: string;
        };
        Insert: {
          components?: Json;
          created_at?: string;
          id?: string;
          meta_description?: string;
          revision?: number;
          settings?: Json;
          slug: string;
          status?: string;
          title: string;
          updated_at?: string;
        };
        Update: Partial<Database['public']['Tables']['cms_pages']['Insert']>;
        Relationships: [];
      };
      cms_versions: {
        Row: {
          changed_by: string | null;
          changed_by_name: string | null;
          content_id: string | null;
          content_key: string;
          created_at: string;
          id: string;
          previous_value: Json;
          section: string;
          version_number: number;
        };
        Insert: {
          changed_by?: string | null;
          changed_by_name?: string | null;
          content_id?: string | null;
          content_key: string;
          created_at?: string;
          id?: string;
          previous_value: Json;
          section: string;
          version_number: number;
        };
        Update: Partial<Database['public']['Tables']['cms_versions']['Insert']>;
        Relationships: [
          {
            foreignKeyName: 'cms_versions_changed_by_fkey';
            columns: ['changed_by'];
            isOneToOne: false;
            referencedRelation: 'users';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'cms_versions_content_id_fkey';
            columns: ['content_id'];
            isOneToOne: false;
            referencedRelation: 'cms_content';
            referencedColumns: ['id'];
          },
        ];
      };
      companies: {
        Row: {
          country: string | null;
          created_at: string;
          id: string;
          low_credits_threshold: number;
          name: string;
          plan_id: string;
          saved_credit_value: number;
          saved_value: number;
          time_zone: string;
          trial_ends_at: string | null;
          updated_at: string;
        };
        Insert: {
          country?: string | null;
          created_at?: string;
          id?: string;
          low_credits_threshold?: number;
          name: string;
          plan_id?: string;
          saved_credit_value?: number;
          saved_value?: number;
          time_zone?: string;
          trial_ends_at?: string | null;
          updated_at?: string;
        };
        Update: Partial<Database['public']['Tables']['companies']['Insert']>;
        Relationships: [
          {
            foreignKeyName: 'companies_plan_id_fkey';
            columns: ['plan_id'];
            isOneToOne: false;
            referencedRelation: 'plans';
            referencedColumns: ['id'];
          },
        ];
      };
      company_invitations: {
        Row: {
          company_id: string;
          created_at: string;
          email: string;
          expires_at: string;
          id: string;
          invited_by: string | null;
          mail_error: string | null;
          mail_status: 'queued' | 'delayed' | 'sent' | 'failed' | null;
          role: 'administrador' | 'miembro';
        };
        Insert: {
          company_id: string;
          created_at?: string;
          email: string;
          expires_at?: string;
          id?: string;
          invited_by?: string | null;
          mail_error?: string | null;
          mail_status?: 'queued' | 'delayed' | 'sent' | 'failed' | null;
          role: 'administrador' | 'miembro';
        };
        Update: Partial<Database['public']['Tables']['company_invitations']['Insert']>;
        Relationships: [
          {
            foreignKeyName: 'company_invitations_company_id_fkey';
            columns: ['company_id'];
            isOneToOne: false;
            referencedRelation: 'companies';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'company_invitations_invited_by_fkey';
            columns: ['invited_by'];
            isOneToOne: false;
            referencedRelation: 'users';
            referencedColumns: ['id'];
          },
        ];
      };
      company_members: {
        Row: {
          company_id: string;
          joined_at: string;
          role: 'propietario' | 'administrador' | 'miembro';
          user_id: string;
        };
        Insert: {
          company_id: string;
          joined_at?: string;
          role: 'propietario' | 'administrador' | 'miembro';
          user_id: string;
        };
        Update: Partial<Database['public']['Tables']['company_members']['Insert']>;
        Relationships: [
          {
            foreignKeyName: 'company_members_company_id_user_id_fkey';
            columns: ['company_id', 'user_id'];
            isOneToOne: true;
            referencedRelation: 'users';
            referencedColumns: ['company_id', 'id'];
          },
        ];
      };
      contact_rules: {
        Row: {
          company_id: string;
          country: string;
          requires_consent: boolean;
          saturday: Json | null;
          skips_holidays: boolean;
          sunday: Json | null;
          weekdays: Json | null;
        };
        Insert: {
          company_id?: string;
          country: string;
          requires_consent?: boolean;
          saturday?: Json | null;
          skips_holidays?: boolean;
          sunday?: Json | null;
          weekdays?: Json | null;
        };
        Update: Partial<Database['public']['Tables']['contact_rules']['Insert']>;
        Relationships: [
          {
            foreignKeyName: 'contact_rules_company_id_fkey';
            columns: ['company_id'];
            isOneToOne: false;
            referencedRelation: 'companies';
            referencedColumns: ['id'];
          },
        ];
      };
      contact_searches: {
        Row: {
          company_id: string;
          completed_at: string | null;
          created_at: string;
          id: string;
          progress: number;
          receipt: Json;
          status: 'processing' | 'completed' | 'cancelled' | 'failed';
          user_id: string | null;
        };
        Insert: {
          company_id: string;
          completed_at?: string | null;
          created_at?: string;
          id?: string;
          progress?: number;
          receipt: Json;
          status?: 'processing' | 'completed' | 'cancelled' | 'failed';
          user_id?: string | null;
        };
        Update: Partial<Database['public']['Tables']['contact_searches']['Insert']>;
        Relationships: [
          {
            foreignKeyName: 'contact_searches_company_id_fkey';
            columns: ['company_id'];
            isOneToOne: false;
            referencedRelation: 'companies';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'contact_searches_user_id_fkey';
            columns: ['user_id'];
            isOneToOne: false;
            referencedRelation: 'users';
            referencedColumns: ['id'];
          },
        ];
      };
      credit_ledger: {
        Row: {
          amount: number;
          balance_after: number;
          company_id: string;
          created_at: string;
          description: string;
          id: number;
          idempotency_key: string;
          job_id: string | null;
          kind: 'trial' | 'plan' | 'pack' | 'grant' | 'reserve' | 'release' | 'contact' | 'refund';
          quantity: number | null;
          user_id: string | null;
        };
        Insert: {
          amount: number;
          balance_after: number;
          company_id: string;
          created_at?: string;
          description?: string;
          idempotency_key: string;
          job_id?: string | null;
          kind: 'trial' | 'plan' | 'pack' | 'grant' | 'reserve' | 'release' | 'contact' | 'refund';
          quantity?: number | null;
          user_id?: string | null;
        };
        Update: Partial<Database['public']['Tables']['credit_ledger']['Insert']>;
        Relationships: [
          {
            foreignKeyName: 'credit_ledger_company_id_fkey';
            columns: ['company_id'];
            isOneToOne: false;
            referencedRelation: 'companies';
            referencedColumns: ['id'];
          },
        ];
      };
      credit_packs: {
        Row: {
          active: boolean;
          credits: number;
          id: string;
          name: string;
          price: number;
        };
        Insert: {
          active?: boolean;
          credits: number;
          id?: string;
          name: string;
          price: number;
        };
        Update: Partial<Database['public']['Tables']['credit_packs']['Insert']>;
        Relationships: [];
      };
      custom_fields: {
        Row: {
          company_id: string;
          created_at: string;
          currency: string | null;
          first_label: string;
          id: number;
          is_deleted: boolean;
          key: string;
          kind: 'text' | 'number' | 'money' | 'date' | 'boolean' | 'choice' | 'link';
          label: string;
          options: string[];
        };
        Insert: {
          company_id: string;
          created_at?: string;
          currency?: string | null;
          first_label: string;
          is_deleted?: boolean;
          key: string;
          kind: 'text' | 'number' | 'money' | 'date' | 'boolean' | 'choice' | 'link';
          label: string;
          options?: string[];
        };
        Update: Partial<Database['public']['Tables']['custom_fields']['Insert']>;
        Relationships: [
          {
            foreignKeyName: 'custom_fields_company_id_fkey';
            columns: ['company_id'];
            isOneToOne: false;
            referencedRelation: 'companies';
            referencedColumns: ['id'];
          },
        ];
      };
      directories: {
        Row: {
          company_id: string | null;
          created_at: string;
          id: string;
          is_sample: boolean;
          name: string;
          normaliser_version: number;
          reading_plan: Json;
          row_count: number;
          status: 'importing' | 'ready' | 'removing';
          upload_id: string | null;
        };
        Insert: {
          company_id?: string | null;
          created_at?: string;
          id?: string;
          is_sample?: boolean;
          name: string;
          normaliser_version?: number;
          reading_plan?: Json;
          row_count?: number;
          status?: 'importing' | 'ready' | 'removing';
          upload_id?: string | null;
        };
        Update: Partial<Database['public']['Tables']['directories']['Insert']>;
        Relationships: [
          {
            foreignKeyName: 'directories_company_id_fkey';
            columns: ['company_id'];
            isOneToOne: false;
            referencedRelation: 'companies';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'directories_upload_id_fkey';
            columns: ['upload_id'];
            isOneToOne: true;
            referencedRelation: 'uploads';
            referencedColumns: ['id'];
          },
        ];
      };
      duplicate_pairs: {
        Row: {
          company_id: string;
          created_at: string;
          evidence: string;
          is_dismissed: boolean;
          kind: 'lead' | 'organisation';
          left_id: string;
          right_id: string;
        };
        Insert: {
          company_id: string;
          created_at?: string;
          evidence: string;
          is_dismissed?: boolean;
          kind: 'lead' | 'organisation';
          left_id: string;
          right_id: string;
        };
        Update: Partial<Database['public']['Tables']['duplicate_pairs']['Insert']>;
        Relationships: [
          {
            foreignKeyName: 'duplicate_pairs_company_id_fkey';
            columns: ['company_id'];
            isOneToOne: false;
            referencedRelation: 'companies';
            referencedColumns: ['id'];
          },
        ];
      };
      feature_flags: {
        Row: {
          category: 'core' | 'advanced' | 'debug';
          dependencies: string[];
          description: string;
          enabled: boolean;
          id: string;
          name: string;
          remote: string | null;
          required_permissions: string[];
          updated_at: string;
        };
        Insert: {
          category: 'core' | 'advanced' | 'debug';
          dependencies?: string[];
          description?: string;
          enabled: boolean;
          id: string;
          name: string;
          remote?: string | null;
          required_permissions?: string[];
          updated_at?: string;
        };
        Update: Partial<Database['public']['Tables']['feature_flags']['Insert']>;
        Relationships: [];
      };
      form_submissions: {
        Row: {
          answers: Json;
          company_id: string;
          confirmed_at: string | null;
          consent_text: string;
          created_at: string;
          email: string;
          form_name: string;
          id: string;
          is_mailed: boolean;
          lead_id: string;
        };
        Insert: {
          answers: Json;
          company_id: string;
          confirmed_at?: string | null;
          consent_text: string;
          created_at: string;
          email: string;
          form_name: string;
          id: string;
          is_mailed: boolean;
          lead_id: string;
        };
        Update: Partial<Database['public']['Tables']['form_submissions']['Insert']>;
        Relationships: [
          {
            foreignKeyName: 'form_submissions_company_id_fkey';
            columns: ['company_id'];
            isOneToOne: false;
            referencedRelation: 'companies';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'form_submissions_lead_id_fkey';
            columns: ['lead_id'];
            isOneToOne: false;
            referencedRelation: 'leads';
            referencedColumns: ['id'];
          },
        ];
      };
      icp_schedules: {
        Row: {
          company_id: string;
          created_at: string;
          day: number;
          frequency: 'weekly' | 'monthly';
          hour: number;
          last_absent_sellers: number;
          last_job_id: string | null;
          last_outcome: 'started' | 'no_credits' | 'author_gone' | null;
          last_run_at: string | null;
          max_credits: number;
          next_run_on: string | null;
          next_turn: number;
          saved_icp_id: string;
          seller_ids: string[];
          user_id: string | null;
        };
        Insert: {
          company_id: string;
          created_at?: string;
          day: number;
          frequency: 'weekly' | 'monthly';
          hour: number;
          last_absent_sellers?: number;
          last_job_id?: string | null;
          last_outcome?: 'started' | 'no_credits' | 'author_gone' | null;
          last_run_at?: string | null;
          max_credits: number;
          next_run_on?: string | null;
          next_turn?: number;
          saved_icp_id: string;
          seller_ids?: string[];
          user_id?: string | null;
        };
        Update: Partial<Database['public']['Tables']['icp_schedules']['Insert']>;
        Relationships: [
          {
            foreignKeyName: 'icp_schedules_company_id_fkey';
            columns: ['company_id'];
            isOneToOne: false;
            referencedRelation: 'companies';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'icp_schedules_last_job_id_fkey';
            columns: ['last_job_id'];
            isOneToOne: false;
            referencedRelation: 'jobs';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'icp_schedules_saved_icp_id_fkey';
            columns: ['saved_icp_id'];
            isOneToOne: true;
            referencedRelation: 'saved_icps';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'icp_schedules_user_id_fkey';
            columns: ['user_id'];
            isOneToOne: false;
            referencedRelation: 'users';
            referencedColumns: ['id'];
          },
        ];
      };
      integration_deliveries: {
        Row: {
          attempts: number;
          company_id: string;
          created_at: string;
          detail: string;
          event: Json | null;
          execution_id: string | null;
          finished_at: string | null;
          id: string;
          integration_id: string | null;
          is_dead_lettered: boolean;
          lead_id: string | null;
          provider: string;
          status: 'pending' | 'held' | 'sending' | 'sent' | 'skipped' | 'failed' | 'unknown';
          step_position: number | null;
        };
        Insert: {
          attempts?: number;
          company_id: string;
          created_at?: string;
          detail?: string;
          event?: Json | null;
          execution_id?: string | null;
          finished_at?: string | null;
          id?: string;
          integration_id?: string | null;
          is_dead_lettered?: boolean;
          lead_id?: string | null;
          provider: string;
          status?: 'pending' | 'held' | 'sending' | 'sent' | 'skipped' | 'failed' | 'unknown';
          step_position?: number | null;
        };
        Update: Partial<Database['public']['Tables']['integration_deliveries']['Insert']>;
        Relationships: [
          {
            foreignKeyName: 'integration_deliveries_company_id_fkey';
            columns: ['company_id'];
            isOneToOne: false;
            referencedRelation: 'companies';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'integration_deliveries_execution_id_fkey';
            columns: ['execution_id'];
            isOneToOne: false;
            referencedRelation: 'workflow_executions';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'integration_deliveries_integration_id_fkey';
            columns: ['integration_id'];
            isOneToOne: false;
            referencedRelation: 'integrations';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'integration_deliveries_lead_id_fkey';
            columns: ['lead_id'];
            isOneToOne: false;
            referencedRelation: 'leads';
            referencedColumns: ['id'];
          },
        ];
      };
      integrations: {
        Row: {
          account_id: string;
          checked_at: string | null;
          company_id: string;
          created_at: string;
          field_mapping: Json;
          id: string;
          last_error: string | null;
          name: string;
          provider: string;
          replies_error: string | null;
          settings: Json;
          status: 'connected' | 'revoked';
          user_id: string | null;
          warned_at: string | null;
        };
        Insert: {
          account_id?: string;
          checked_at?: string | null;
          company_id: string;
          created_at?: string;
          field_mapping?: Json;
          id?: string;
          last_error?: string | null;
          name: string;
          provider: string;
          replies_error?: string | null;
          settings?: Json;
          status?: 'connected' | 'revoked';
          user_id?: string | null;
          warned_at?: string | null;
        };
        Update: Partial<Database['public']['Tables']['integrations']['Insert']>;
        Relationships: [
          {
            foreignKeyName: 'integrations_company_id_fkey';
            columns: ['company_id'];
            isOneToOne: false;
            referencedRelation: 'companies';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'integrations_user_id_fkey';
            columns: ['user_id'];
            isOneToOne: false;
            referencedRelation: 'users';
            referencedColumns: ['id'];
          },
        ];
      };
      jobs: {
        Row: {
          company_id: string;
          company_size: string | null;
          completed_at: string | null;
          created_at: string;
          criteria: Json | null;
          current_stage: string | null;
          error_message: string | null;
          error_type: string | null;
          estimated_completion: string | null;
          geography: string | null;
          icp_description: string;
          id: string;
          industry: string | null;
          is_sample: boolean;
          keywords: string | null;
          leads_found: number;
          not_understood: string[];
          only_reachable: boolean;
          progress: number;
          receipt: Json | null;
          search_number: number;
          search_string: string | null;
          sources: string[] | null;
          started_at: string | null;
          status: 'pending' | 'processing' | 'completed' | 'failed';
          target_count: number;
          updated_at: string;
          user_id: string | null;
        };
        Insert: {
          company_id: string;
          company_size?: string | null;
          completed_at?: string | null;
          created_at?: string;
          criteria?: Json | null;
          current_stage?: string | null;
          error_message?: string | null;
          error_type?: string | null;
          estimated_completion?: string | null;
          geography?: string | null;
          icp_description: string;
          id?: string;
          industry?: string | null;
          is_sample?: boolean;
          keywords?: string | null;
          leads_found?: number;
          not_understood?: string[];
          only_reachable?: boolean;
          progress?: number;
          receipt?: Json | null;
          search_number?: number;
          search_string?: string | null;
          sources?: string[] | null;
          started_at?: string | null;
          status?: 'pending' | 'processing' | 'completed' | 'failed';
          target_count?: number;
          updated_at?: string;
          user_id?: string | null;
        };
        Update: Partial<Database['public']['Tables']['jobs']['Insert']>;
        Relationships: [
          {
            foreignKeyName: 'jobs_company_id_fkey';
            columns: ['company_id'];
            isOneToOne: false;
            referencedRelation: 'companies';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'jobs_user_id_fkey';
            columns: ['user_id'];
            isOneToOne: false;
            referencedRelation: 'users';
            referencedColumns: ['id'];
          },
        ];
      };
      lead_calls: {
        Row: {
          channel: 'call' | 'whatsapp';
          company_id: string;
          happened_at: string;
          id: string;
          lead_id: string;
          next_task_id: string | null;
          note: string | null;
          outcome: 'no_answer' | 'sent' | 'spoke' | 'meeting' | 'not_interested' | 'wrong_number';
          phone: string | null;
          sequence_tasks: Json | null;
          stage_before: string | null;
          task_id: string | null;
          took_lead: boolean;
          user_id: string | null;
        };
        Insert: {
          channel: 'call' | 'whatsapp';
          company_id: string;
          happened_at?: string;
          id?: string;
          lead_id: string;
          next_task_id?: string | null;
          note?: string | null;
          outcome: 'no_answer' | 'sent' | 'spoke' | 'meeting' | 'not_interested' | 'wrong_number';
          phone?: string | null;
          sequence_tasks?: Json | null;
          stage_before?: string | null;
          task_id?: string | null;
          took_lead?: boolean;
          user_id?: string | null;
        };
        Update: Partial<Database['public']['Tables']['lead_calls']['Insert']>;
        Relationships: [
          {
            foreignKeyName: 'lead_calls_company_id_fkey';
            columns: ['company_id'];
            isOneToOne: false;
            referencedRelation: 'companies';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'lead_calls_lead_id_fkey';
            columns: ['lead_id'];
            isOneToOne: false;
            referencedRelation: 'leads';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'lead_calls_user_id_fkey';
            columns: ['user_id'];
            isOneToOne: false;
            referencedRelation: 'users';
            referencedColumns: ['id'];
          },
        ];
      };
      lead_events: {
        Row: {
          about_user_id: string | null;
          actor_id: string | null;
          api_key_name: string | null;
          company_id: string;
          created_at: string;
          id: string;
          kind: string;
          lead_id: string;
          mail_id: string | null;
          summary: string;
        };
        Insert: {
          about_user_id?: string | null;
          actor_id?: string | null;
          api_key_name?: string | null;
          company_id: string;
          created_at?: string;
          id?: string;
          kind: string;
          lead_id: string;
          mail_id?: string | null;
          summary: string;
        };
        Update: Partial<Database['public']['Tables']['lead_events']['Insert']>;
        Relationships: [
          {
            foreignKeyName: 'lead_events_actor_id_fkey';
            columns: ['actor_id'];
            isOneToOne: false;
            referencedRelation: 'users';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'lead_events_company_id_fkey';
            columns: ['company_id'];
            isOneToOne: false;
            referencedRelation: 'companies';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'lead_events_lead_id_fkey';
            columns: ['lead_id'];
            isOneToOne: false;
            referencedRelation: 'leads';
            referencedColumns: ['id'];
          },
        ];
      };
      lead_mails: {
        Row: {
          author_id: string | null;
          company_id: string;
          detail: string;
          direction: 'out' | 'in';
          execution_id: string | null;
          from_address: string;
          from_name: string;
          handled_at: string | null;
          id: string;
          kind: 'step' | 'manual' | 'reply' | 'auto_reply' | 'bounce' | 'opt_out';
          lead_id: string;
          mailbox_id: string | null;
          message_id: string;
          reference_ids: string[];
          sent_at: string;
          status: 'waiting' | 'sending' | 'sent' | 'unknown' | 'bounced' | 'failed' | 'received';
          step_position: number | null;
          subject: string;
          text: string;
          thread_id: string;
          to_address: string;
        };
        Insert: {
          author_id?: string | null;
          company_id: string;
          detail?: string;
          direction: 'out' | 'in';
          execution_id?: string | null;
          from_address: string;
          from_name?: string;
          handled_at?: string | null;
          id?: string;
          kind: 'step' | 'manual' | 'reply' | 'auto_reply' | 'bounce' | 'opt_out';
          lead_id: string;
          mailbox_id?: string | null;
          message_id: string;
          reference_ids?: string[];
          sent_at: string;
          status?: 'waiting' | 'sending' | 'sent' | 'unknown' | 'bounced' | 'failed' | 'received';
          step_position?: number | null;
          subject: string;
          text: string;
          thread_id: string;
          to_address: string;
        };
        Update: Partial<Database['public']['Tables']['lead_mails']['Insert']>;
        Relationships: [
          {
            foreignKeyName: 'lead_mails_author_id_fkey';
            columns: ['author_id'];
            isOneToOne: false;
            referencedRelation: 'users';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'lead_mails_company_id_fkey';
            columns: ['company_id'];
            isOneToOne: false;
            referencedRelation: 'companies';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'lead_mails_execution_id_fkey';
            columns: ['execution_id'];
            isOneToOne: false;
            referencedRelation: 'workflow_executions';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'lead_mails_lead_id_fkey';
            columns: ['lead_id'];
            isOneToOne: false;
            referencedRelation: 'leads';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'lead_mails_mailbox_id_fkey';
            columns: ['mailbox_id'];
            isOneToOne: false;
            referencedRelation: 'integrations';
            referencedColumns: ['id'];
          },
        ];
      };
      lead_notes: {
        Row: {
          api_key_name: string | null;
          author_id: string | null;
          body: string;
          company_id: string;
          created_at: string;
          id: string;
          lead_id: string;
          upload_id: string | null;
        };
        Insert: {
          api_key_name?: string | null;
          author_id?: string | null;
          body: string;
          company_id?: string;
          created_at?: string;
          id?: string;
          lead_id: string;
          upload_id?: string | null;
        };
        Update: Partial<Database['public']['Tables']['lead_notes']['Insert']>;
        Relationships: [
          {
            foreignKeyName: 'lead_notes_author_id_fkey';
            columns: ['author_id'];
            isOneToOne: false;
            referencedRelation: 'users';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'lead_notes_company_id_fkey';
            columns: ['company_id'];
            isOneToOne: false;
            referencedRelation: 'companies';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'lead_notes_lead_id_fkey';
            columns: ['lead_id'];
            isOneToOne: false;
            referencedRelation: 'leads';
            referencedColumns: ['id'];
          },
        ];
      };
      lead_views: {
        Row: {
          address: string;
          columns: Json | null;
          company_id: string;
          created_at: string;
          id: string;
          is_shared: boolean;
          name: string;
          user_id: string | null;
        };
        Insert: {
          address?: string;
          columns?: Json | null;
          company_id?: string;
          created_at?: string;
          id?: string;
          is_shared?: boolean;
          name: string;
          user_id?: string | null;
        };
        Update: Partial<Database['public']['Tables']['lead_views']['Insert']>;
        Relationships: [
          {
            foreignKeyName: 'lead_views_company_id_fkey';
            columns: ['company_id'];
            isOneToOne: false;
            referencedRelation: 'companies';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'lead_views_user_id_fkey';
            columns: ['user_id'];
            isOneToOne: false;
            referencedRelation: 'users';
            referencedColumns: ['id'];
          },
        ];
      };
      leads: {
        Row: {
          activity_code: string | null;
          activity_scheme: string | null;
          address: string | null;
          city: string | null;
          company_id: string;
          company_name: string | null;
          company_size: string | null;
          country: string | null;
          created_at: string;
          custom: Json;
          deal_currency: string | null;
          deal_value: number | null;
          department: string | null;
          domain: string | null;
          email: string | null;
          enriched_at: string | null;
          field_sources: Json;
          first_name: string | null;
          flags: string[];
          full_name: string | null;
          fw3_processed: boolean;
          headcount_max: number | null;
          headcount_min: number | null;
          id: string;
          industry: string | null;
          is_sample: boolean;
          job_id: string | null;
          keywords: string | null;
          last_name: string | null;
          legal_basis: 'legitimate_interest' | 'consent' | 'contract';
          legal_basis_note: string | null;
          linkedin_url: string | null;
          lost_reason: string | null;
          needs_name_split: boolean;
          organisation_id: string | null;
          own_facts: Json;
          owner_id: string | null;
          phone: string | null;
          place_ids: string[];
          quality_score: number;
          reasons: Json;
          record_id: string | null;
          region: string | null;
          search_text: string;
          sector_ids: string[];
          seniority: string | null;
          source: string;
          stage: 'nuevo' | 'contactado' | 'calificado' | 'ganado' | 'perdido';
          stage_before_loss: string | null;
          stage_changed_at: string | null;
          tags: string[];
          tax_id: string | null;
          title: string | null;
          updated_at: string;
          upload_id: string | null;
          user_id: string | null;
          website: string | null;
        };
        Insert: {
          activity_code?: string | null;
          activity_scheme?: string | null;
          address?: string | null;
          city?: string | null;
          company_id: string;
          company_name?: string | null;
          company_size?: string | null;
          country?: string | null;
          created_at?: string;
          custom?: Json;
          deal_currency?: string | null;
          deal_value?: number | null;
          department?: string | null;
          domain?: string | null;
          email?: string | null;
          enriched_at?: string | null;
          field_sources?: Json;
          first_name?: string | null;
          flags?: string[];
          full_name?: string | null;
          fw3_processed?: boolean;
          headcount_max?: number | null;
          headcount_min?: number | null;
          id?: string;
          industry?: string | null;
          is_sample?: boolean;
          job_id?: string | null;
          keywords?: string | null;
          last_name?: string | null;
          legal_basis?: 'legitimate_interest' | 'consent' | 'contract';
          legal_basis_note?: string | null;
          linkedin_url?: string | null;
          lost_reason?: string | null;
          needs_name_split?: boolean;
          organisation_id?: string | null;
          own_facts?: Json;
          owner_id?: string | null;
          phone?: string | null;
          place_ids?: string[];
          quality_score?: number;
          reasons?: Json;
          record_id?: string | null;
          region?: string | null;
          sector_ids?: string[];
          seniority?: string | null;
          source: string;
          stage?: 'nuevo' | 'contactado' | 'calificado' | 'ganado' | 'perdido';
          stage_before_loss?: string | null;
          stage_changed_at?: string | null;
          tags?: string[];
          tax_id?: string | null;
          title?: string | null;
          updated_at?: string;
          upload_id?: string | null;
          user_id?: string | null;
          website?: string | null;
        };
        Update: Partial<Database['public']['Tables']['leads']['Insert']>;
        Relationships: [
          {
            foreignKeyName: 'leads_company_id_fkey';
            columns: ['company_id'];
            isOneToOne: false;
            referencedRelation: 'companies';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'leads_job_id_fkey';
            columns: ['job_id'];
            isOneToOne: false;
            referencedRelation: 'jobs';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'leads_organisation_id_fkey';
            columns: ['organisation_id'];
            isOneToOne: false;
            referencedRelation: 'organisations';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'leads_owner_id_fkey';
            columns: ['owner_id'];
            isOneToOne: false;
            referencedRelation: 'users';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'leads_user_id_fkey';
            columns: ['user_id'];
            isOneToOne: false;
            referencedRelation: 'users';
            referencedColumns: ['id'];
          },
        ];
      };
      mail_usage: {
        Row: {
          company_id: string;
          day: string;
          sent: number;
        };
        Insert: {
          company_id: string;
          day: string;
          sent: number;
        };
        Update: Partial<Database['public']['Tables']['mail_usage']['Insert']>;
        Relationships: [
          {
            foreignKeyName: 'mail_usage_company_id_fkey';
            columns: ['company_id'];
            isOneToOne: false;
            referencedRelation: 'companies';
            referencedColumns: ['id'];
          },
        ];
      };
      mailbox_states: {
        Row: {
          company_id: string;
          day: string | null;
          jitter: number;
          last_mail_at: string | null;
          mailbox_id: string;
          paused_until: string | null;
          refusal: string | null;
          sent_on_day: number;
          unreachable_since: string | null;
        };
        Insert: {
          company_id: string;
          day?: string | null;
          jitter?: number;
          last_mail_at?: string | null;
          mailbox_id: string;
          paused_until?: string | null;
          refusal?: string | null;
          sent_on_day?: number;
          unreachable_since?: string | null;
        };
        Update: Partial<Database['public']['Tables']['mailbox_states']['Insert']>;
        Relationships: [
          {
            foreignKeyName: 'mailbox_states_company_id_fkey';
            columns: ['company_id'];
            isOneToOne: false;
            referencedRelation: 'companies';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'mailbox_states_mailbox_id_fkey';
            columns: ['mailbox_id'];
            isOneToOne: true;
            referencedRelation: 'integrations';
            referencedColumns: ['id'];
          },
        ];
      };
      merges: {
        Row: {
          absorbed_id: string;
          absorbed_name: string | null;
          company_id: string;
          created_at: string;
          id: string;
          kept_id: string;
          kept_name: string | null;
          lead_id: string | null;
          merged_by: string | null;
          organisation_id: string | null;
          snapshot: Json;
        };
        Insert: {
          absorbed_id: string;
          absorbed_name?: string | null;
          company_id: string;
          created_at?: string;
          id?: string;
          kept_id: string;
          kept_name?: string | null;
          lead_id?: string | null;
          merged_by?: string | null;
          organisation_id?: string | null;
          snapshot: Json;
        };
        Update: Partial<Database['public']['Tables']['merges']['Insert']>;
        Relationships: [
          {
            foreignKeyName: 'merges_company_id_fkey';
            columns: ['company_id'];
            isOneToOne: false;
            referencedRelation: 'companies';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'merges_lead_id_fkey';
            columns: ['lead_id'];
            isOneToOne: false;
            referencedRelation: 'leads';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'merges_merged_by_fkey';
            columns: ['merged_by'];
            isOneToOne: false;
            referencedRelation: 'users';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'merges_organisation_id_fkey';
            columns: ['organisation_id'];
            isOneToOne: false;
            referencedRelation: 'organisations';
            referencedColumns: ['id'];
          },
        ];
      };
      metrics_events: {
        Row: {
          company_id: string;
          event_data: Json;
          event_type: string;
          id: string;
          ts: string;
        };
        Insert: {
          company_id: string;
          event_data?: Json;
          event_type: string;
          id?: string;
          ts?: string;
        };
        Update: Partial<Database['public']['Tables']['metrics_events']['Insert']>;
        Relationships: [
          {
            foreignKeyName: 'metrics_events_company_id_fkey';
            columns: ['company_id'];
            isOneToOne: false;
            referencedRelation: 'companies';
            referencedColumns: ['id'];
          },
        ];
      };
      notifications: {
        Row: {
          about_company_id: string | null;
          about_user_id: string | null;
          created_at: string;
          id: string;
          link: string | null;
          message: string;
          read: boolean;
          title: string;
          type: 'job_completed' | 'job_failed' | 'low_credits' | 'other';
          user_id: string;
        };
        Insert: {
          about_company_id?: string | null;
          about_user_id?: string | null;
          created_at?: string;
          id?: string;
          link?: string | null;
          message?: string;
          read?: boolean;
          title: string;
          type?: 'job_completed' | 'job_failed' | 'low_credits' | 'other';
          user_id: string;
        };
        Update: Partial<Database['public']['Tables']['notifications']['Insert']>;
        Relationships: [
          {
            foreignKeyName: 'notifications_about_company_id_fkey';
            columns: ['about_company_id'];
            isOneToOne: false;
            referencedRelation: 'companies';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'notifications_user_id_fkey';
            columns: ['user_id'];
            isOneToOne: false;
            referencedRelation: 'users';
            referencedColumns: ['id'];
          },
        ];
      };
      orders: {
        Row: {
          amount: number;
          company_id: string | null;
          created_at: string;
          credits: number | null;
          description: string;
          id: string;
          item_id: string;
          kind: 'pack' | 'plan';
          method: 'manual' | 'stripe';
          period: 'monthly' | 'annual' | null;
          reference: string;
          rejection_reason: string | null;
          resolved_at: string | null;
          status: 'pending' | 'paid' | 'rejected' | 'cancelled' | 'refunded';
          user_id: string | null;
        };
        Insert: {
          amount: number;
          company_id?: string | null;
          created_at?: string;
          credits?: number | null;
          description: string;
          id?: string;
          item_id: string;
          kind: 'pack' | 'plan';
          method: 'manual' | 'stripe';
          period?: 'monthly' | 'annual' | null;
          rejection_reason?: string | null;
          resolved_at?: string | null;
          status?: 'pending' | 'paid' | 'rejected' | 'cancelled' | 'refunded';
          user_id?: string | null;
        };
        Update: Partial<Database['public']['Tables']['orders']['Insert']>;
        Relationships: [
          {
            foreignKeyName: 'orders_company_id_fkey';
            columns: ['company_id'];
            isOneToOne: false;
            referencedRelation: 'companies';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'orders_user_id_fkey';
            columns: ['user_id'];
            isOneToOne: false;
            referencedRelation: 'users';
            referencedColumns: ['id'];
          },
        ];
      };
      organisations: {
        Row: {
          company_id: string;
          company_name: string | null;
          company_size: string | null;
          created_at: string;
          id: string;
          identity: Json;
          industry: string | null;
          is_sample: boolean;
          offers: Json;
          tax_id: string | null;
          updated_at: string;
          website: string | null;
        };
        Insert: {
          company_id: string;
          created_at?: string;
          id: string;
          identity: Json;
          is_sample?: boolean;
          offers: Json;
          updated_at?: string;
        };
        Update: Partial<Database['public']['Tables']['organisations']['Insert']>;
        Relationships: [
          {
            foreignKeyName: 'organisations_company_id_fkey';
            columns: ['company_id'];
            isOneToOne: false;
            referencedRelation: 'companies';
            referencedColumns: ['id'];
          },
        ];
      };
      plans: {
        Row: {
          annual_price: number | null;
          id: string;
          max_active_searches: number | null;
          max_users: number | null;
          monthly_credits: number | null;
          monthly_price: number | null;
          name: string;
          position: number;
        };
        Insert: {
          annual_price?: number | null;
          id: string;
          max_active_searches?: number | null;
          max_users?: number | null;
          monthly_credits?: number | null;
          monthly_price?: number | null;
          name: string;
          position: number;
        };
        Update: Partial<Database['public']['Tables']['plans']['Insert']>;
        Relationships: [];
      };
      saved_icps: {
        Row: {
          company_id: string;
          created_at: string;
          criteria: Json | null;
          icp_description: string;
          id: string;
          name: string;
          only_reachable: boolean;
          sources: string[] | null;
          target_count: number;
          user_id: string | null;
        };
        Insert: {
          company_id: string;
          created_at?: string;
          criteria?: Json | null;
          icp_description: string;
          id?: string;
          name: string;
          only_reachable?: boolean;
          sources?: string[] | null;
          target_count?: number;
          user_id?: string | null;
        };
        Update: Partial<Database['public']['Tables']['saved_icps']['Insert']>;
        Relationships: [
          {
            foreignKeyName: 'saved_icps_company_id_fkey';
            columns: ['company_id'];
            isOneToOne: false;
            referencedRelation: 'companies';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'saved_icps_user_id_fkey';
            columns: ['user_id'];
            isOneToOne: false;
            referencedRelation: 'users';
            referencedColumns: ['id'];
          },
        ];
      };
      subscriptions: {
        Row: {
          company_id: string;
          credit_value_left: number;
          daily_price: number | null;
          ended_at: string | null;
          id: string;
          month_share_withheld: number;
          months_granted: number;
          order_id: string | null;
          paid_until: string | null;
          payment_failed: boolean;
          period: 'monthly' | 'annual' | null;
          plan_id: string;
          reminded_at: string | null;
          renews: boolean;
          revoked_by: string | null;
          started_at: string;
          stripe_subscription_id: string | null;
          time_without_credits: string;
          value_left: number;
        };
        Insert: {
          company_id: string;
          credit_value_left?: number;
          daily_price?: number | null;
          ended_at?: string | null;
          id?: string;
          month_share_withheld?: number;
          months_granted?: number;
          order_id?: string | null;
          paid_until?: string | null;
          payment_failed?: boolean;
          period?: 'monthly' | 'annual' | null;
          plan_id: string;
          reminded_at?: string | null;
          renews?: boolean;
          revoked_by?: string | null;
          started_at: string;
          stripe_subscription_id?: string | null;
          time_without_credits?: string;
          value_left?: number;
        };
        Update: Partial<Database['public']['Tables']['subscriptions']['Insert']>;
        Relationships: [
          {
            foreignKeyName: 'subscriptions_company_id_fkey';
            columns: ['company_id'];
            isOneToOne: false;
            referencedRelation: 'companies';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'subscriptions_order_id_fkey';
            columns: ['order_id'];
            isOneToOne: true;
            referencedRelation: 'orders';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'subscriptions_plan_id_fkey';
            columns: ['plan_id'];
            isOneToOne: false;
            referencedRelation: 'plans';
            referencedColumns: ['id'];
          },
        ];
      };
      suppressions: {
        Row: {
          company_id: string;
          created_at: string;
          created_by: string | null;
          id: string;
          key_hashes: string[];
          kind: 'email' | 'domain' | 'phone' | 'lead';
          label: string | null;
          reason: 'manual' | 'unsubscribed' | 'bounced' | 'objected' | 'erased';
        };
        Insert: {
          company_id: string;
          created_at?: string;
          created_by?: string | null;
          id?: string;
          key_hashes: string[];
          kind: 'email' | 'domain' | 'phone' | 'lead';
          label?: string | null;
          reason: 'manual' | 'unsubscribed' | 'bounced' | 'objected' | 'erased';
        };
        Update: Partial<Database['public']['Tables']['suppressions']['Insert']>;
        Relationships: [
          {
            foreignKeyName: 'suppressions_company_id_fkey';
            columns: ['company_id'];
            isOneToOne: false;
            referencedRelation: 'companies';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'suppressions_created_by_fkey';
            columns: ['created_by'];
            isOneToOne: false;
            referencedRelation: 'users';
            referencedColumns: ['id'];
          },
        ];
      };
      tasks: {
        Row: {
          api_key_name: string | null;
          assignee_id: string | null;
          company_id: string;
          completed_at: string | null;
          created_at: string;
          created_by: string | null;
          due_at: string | null;
          id: string;
          kind: 'task' | 'call' | 'whatsapp';
          lead_id: string;
          prepared_text: string | null;
          title: string;
          updated_at: string;
        };
        Insert: {
          api_key_name?: string | null;
          assignee_id?: string | null;
          company_id?: string;
          completed_at?: string | null;
          created_at?: string;
          created_by?: string | null;
          due_at?: string | null;
          id?: string;
          kind?: 'task' | 'call' | 'whatsapp';
          lead_id: string;
          prepared_text?: string | null;
          title: string;
          updated_at?: string;
        };
        Update: Partial<Database['public']['Tables']['tasks']['Insert']>;
        Relationships: [
          {
            foreignKeyName: 'tasks_assignee_id_fkey';
            columns: ['assignee_id'];
            isOneToOne: false;
            referencedRelation: 'users';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'tasks_company_id_fkey';
            columns: ['company_id'];
            isOneToOne: false;
            referencedRelation: 'companies';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'tasks_created_by_fkey';
            columns: ['created_by'];
            isOneToOne: false;
            referencedRelation: 'users';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'tasks_lead_id_fkey';
            columns: ['lead_id'];
            isOneToOne: false;
            referencedRelation: 'leads';
            referencedColumns: ['id'];
          },
        ];
      };
      upload_rejections: {
        Row: {
          cells: Json;
          line: number;
          reason: string;
          upload_id: string;
        };
        Insert: {
          cells: Json;
          line: number;
          reason: string;
          upload_id: string;
        };
        Update: Partial<Database['public']['Tables']['upload_rejections']['Insert']>;
        Relationships: [
          {
            foreignKeyName: 'upload_rejections_upload_id_fkey';
            columns: ['upload_id'];
            isOneToOne: false;
            referencedRelation: 'uploads';
            referencedColumns: ['id'];
          },
        ];
      };
      uploads: {
        Row: {
          byte_size: number;
          column_values: Json;
          company_id: string | null;
          country: string | null;
          created_at: string;
          created_count: number;
          custom: Json;
          duplicate_count: number;
          encoding: string | null;
          error_message: string | null;
          file_name: string;
          finished_at: string | null;
          header_line: number | null;
          headers: Json;
          id: string;
          kept_count: number;
          mapping: Json;
          next_item: number;
          purpose: 'directory' | 'leads' | 'exclusion';
          rejected_count: number;
          sample: Json;
          sheet: string | null;
          sheets: Json;
          status: 'draft' | 'importing' | 'completed' | 'failed' | 'undoing' | 'undone';
          total_rows: number;
          unchanged_count: number;
          updated_count: number;
          user_id: string | null;
          value_choices: Json;
        };
        Insert: {
          byte_size?: number;
          column_values?: Json;
          company_id?: string | null;
          country?: string | null;
          created_at?: string;
          created_count?: number;
          custom?: Json;
          duplicate_count?: number;
          encoding?: string | null;
          error_message?: string | null;
          file_name: string;
          finished_at?: string | null;
          header_line?: number | null;
          headers?: Json;
          id?: string;
          kept_count?: number;
          mapping?: Json;
          next_item?: number;
          purpose: 'directory' | 'leads' | 'exclusion';
          rejected_count?: number;
          sample?: Json;
          sheet?: string | null;
          sheets?: Json;
          status?: 'draft' | 'importing' | 'completed' | 'failed' | 'undoing' | 'undone';
          total_rows?: number;
          unchanged_count?: number;
          updated_count?: number;
          user_id?: string | null;
          value_choices?: Json;
        };
        Update: Partial<Database['public']['Tables']['uploads']['Insert']>;
        Relationships: [
          {
            foreignKeyName: 'uploads_company_id_fkey';
            columns: ['company_id'];
            isOneToOne: false;
            referencedRelation: 'companies';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'uploads_user_id_fkey';
            columns: ['user_id'];
            isOneToOne: false;
            referencedRelation: 'users';
            referencedColumns: ['id'];
          },
        ];
      };
      user_events: {
        Row: {
          company_id: string;
          created_at: string;
          credits: number | null;
          event: string;
          id: string;
          metadata: Json;
          user_id: string | null;
        };
        Insert: {
          company_id: string;
          created_at?: string;
          credits?: number | null;
          event: string;
          id?: string;
          metadata?: Json;
          user_id?: string | null;
        };
        Update: Partial<Database['public']['Tables']['user_events']['Insert']>;
        Relationships: [
          {
            foreignKeyName: 'user_events_company_id_fkey';
            columns: ['company_id'];
            isOneToOne: false;
            referencedRelation: 'companies';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'user_events_user_id_fkey';
            columns: ['user_id'];
            isOneToOne: false;
            referencedRelation: 'users';
            referencedColumns: ['id'];
          },
        ];
      };
      users: {
        Row: {
          company_id: string;
          company_name: string;
          created_at: string;
          email: string;
          full_name: string;
          id: string;
          updated_at: string;
          wants_weekly_report: boolean;
        };
        Insert: {
          company_id?: string;
          company_name?: string;
          created_at?: string;
          email: string;
          full_name?: string;
          id: string;
          updated_at?: string;
          wants_weekly_report?: boolean;
        };
        Update: Partial<Database['public']['Tables']['users']['Insert']>;
        Relationships: [
          {
            foreignKeyName: 'users_company_id_fkey';
            columns: ['company_id'];
            isOneToOne: false;
            referencedRelation: 'companies';
            referencedColumns: ['id'];
          },
        ];
      };
      web_forms: {
        Row: {
          company_id: string;
          consent_text: string;
          created_at: string;
          fields: string[];
          id: string;
          is_open: boolean;
          name: string;
        };
        Insert: {
          company_id: string;
          consent_text: string;
          created_at?: string;
          fields: string[];
          id?: string;
          is_open?: boolean;
          name: string;
        };
        Update: Partial<Database['public']['Tables']['web_forms']['Insert']>;
        Relationships: [
          {
            foreignKeyName: 'web_forms_company_id_fkey';
            columns: ['company_id'];
            isOneToOne: false;
            referencedRelation: 'companies';
            referencedColumns: ['id'];
          },
        ];
      };
      workflow_executions: {
        Row: {
          bounced_at: string | null;
          chain: string[];
          company_id: string;
          completed_at: string | null;
          created_at: string;
          current_step: number;
          error_message: string | null;
          event_key: string;
          exit_reason:
            'won' | 'lost' | 'suppressed' | 'erased' | 'merged' | 'replied' | 'stopped' | null;
          expected_stage: string | null;
          former_lead: string | null;
          has_acted: boolean;
          id: string;
          is_dead_lettered: boolean;
          is_first_in_company: boolean;
          is_first_in_workflow: boolean;
          is_held: boolean;
          is_sample: boolean;
          is_sequence: boolean;
          is_won: boolean;
          lead_id: string | null;
          next_run_at: string | null;
          postponed_until: string | null;
          replied_at: string | null;
          review: 'pending' | 'resumed' | null;
          started_at: string;
          status: 'running' | 'completed' | 'failed' | 'exited';
          step_count: number;
          trigger_type: string;
          wake_at: string | null;
          workflow_id: string;
          workflow_version: number;
        };
        Insert: {
          bounced_at?: string | null;
          chain: string[];
          company_id: string;
          completed_at?: string | null;
          created_at?: string;
          current_step?: number;
          error_message?: string | null;
          event_key: string;
          exit_reason?:
            'won' | 'lost' | 'suppressed' | 'erased' | 'merged' | 'replied' | 'stopped' | null;
          expected_stage?: string | null;
          former_lead?: string | null;
          has_acted?: boolean;
          id?: string;
          is_dead_lettered?: boolean;
          is_first_in_company?: boolean;
          is_first_in_workflow?: boolean;
          is_held?: boolean;
          is_sample?: boolean;
          is_sequence?: boolean;
          is_won?: boolean;
          lead_id?: string | null;
          next_run_at?: string | null;
          postponed_until?: string | null;
          replied_at?: string | null;
          review?: 'pending' | 'resumed' | null;
          started_at?: string;
          status?: 'running' | 'completed' | 'failed' | 'exited';
          step_count: number;
          trigger_type: string;
          wake_at?: string | null;
          workflow_id: string;
          workflow_version: number;
        };
        Update: Partial<Database['public']['Tables']['workflow_executions']['Insert']>;
        Relationships: [
          {
            foreignKeyName: 'workflow_executions_company_id_fkey';
            columns: ['company_id'];
            isOneToOne: false;
            referencedRelation: 'companies';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'workflow_executions_lead_id_fkey';
            columns: ['lead_id'];
            isOneToOne: false;
            referencedRelation: 'leads';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'workflow_executions_workflow_id_fkey';
            columns: ['workflow_id'];
            isOneToOne: false;
            referencedRelation: 'workflows';
            referencedColumns: ['id'];
          },
        ];
      };
      workflow_steps: {
        Row: {
          action_type: string;
          attempts: number;
          bounced_at: string | null;
          company_id: string;
          detail: string;
          due_at: string | null;
          execution_id: string;
          finished_at: string | null;
          position: number;
          replied_at: string | null;
          status: 'waiting' | 'running' | 'completed' | 'skipped' | 'failed' | 'unknown';
          task_done_at: string | null;
          task_id: string | null;
        };
        Insert: {
          action_type: string;
          attempts?: number;
          bounced_at?: string | null;
          company_id: string;
          detail?: string;
          due_at?: string | null;
          execution_id: string;
          finished_at?: string | null;
          position: number;
          replied_at?: string | null;
          status: 'waiting' | 'running' | 'completed' | 'skipped' | 'failed' | 'unknown';
          task_done_at?: string | null;
          task_id?: string | null;
        };
        Update: Partial<Database['public']['Tables']['workflow_steps']['Insert']>;
        Relationships: [
          {
            foreignKeyName: 'workflow_steps_company_id_fkey';
            columns: ['company_id'];
            isOneToOne: false;
            referencedRelation: 'companies';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'workflow_steps_execution_id_fkey';
            columns: ['execution_id'];
            isOneToOne: false;
            referencedRelation: 'workflow_executions';
            referencedColumns: ['id'];
          },
        ];
      };
      workflow_templates: {
        Row: {
          actions: Json;
          category: 'saas' | 'reactivacion' | 'enterprise' | 'ecommerce' | 'scoring';
          conditions: Json;
          description: string;
          id: string;
          is_featured: boolean;
          name: string;
          tags: string[];
          triggers: Json;
        };
        Insert: {
          actions?: Json;
          category: 'saas' | 'reactivacion' | 'enterprise' | 'ecommerce' | 'scoring';
          conditions?: Json;
          description?: string;
          id: string;
          is_featured?: boolean;
          name: string;
          tags?: string[];
          triggers?: Json;
        };
        Update: Partial<Database['public']['Tables']['workflow_templates']['Insert']>;
        Relationships: [];
      };
      workflow_versions: {
        Row: {
          actions: Json;
          company_id: string;
          version: number;
          workflow_id: string;
        };
        Insert: {
          actions: Json;
          company_id: string;
          version: number;
          workflow_id: string;
        };
        Update: Partial<Database['public']['Tables']['workflow_versions']['Insert']>;
        Relationships: [
          {
            foreignKeyName: 'workflow_versions_company_id_fkey';
            columns: ['company_id'];
            isOneToOne: false;
            referencedRelation: 'companies';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'workflow_versions_workflow_id_fkey';
            columns: ['workflow_id'];
            isOneToOne: false;
            referencedRelation: 'workflows';
            referencedColumns: ['id'];
          },
        ];
      };
      workflows: {
        Row: {
          actions: Json;
          ai_optimized: boolean;
          company_id: string;
          conditions: Json;
          created_at: string;
          deleted_at: string | null;
          description: string;
          id: string;
          industry: 'saas' | 'ecommerce' | 'fintech' | 'healthcare' | 'general';
          name: string;
          stats: Json;
          status: 'active' | 'paused' | 'draft';
          triggers: Json;
          updated_at: string;
          user_id: string | null;
          version: number;
        };
        Insert: {
          actions?: Json;
          ai_optimized?: boolean;
          company_id?: string;
          conditions?: Json;
          created_at?: string;
          deleted_at?: string | null;
          description?: string;
          id?: string;
          industry?: 'saas' | 'ecommerce' | 'fintech' | 'healthcare' | 'general';
          name: string;
          stats?: Json;
          status?: 'active' | 'paused' | 'draft';
          triggers?: Json;
          updated_at?: string;
          user_id?: string | null;
          version?: number;
        };
        Update: Partial<Database['public']['Tables']['workflows']['Insert']>;
        Relationships: [
          {
            foreignKeyName: 'workflows_company_id_fkey';
            columns: ['company_id'];
            isOneToOne: false;
            referencedRelation: 'companies';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'workflows_user_id_fkey';
            columns: ['user_id'];
            isOneToOne: false;
            referencedRelation: 'users';
            referencedColumns: ['id'];
          },
        ];
      };
    };
    Views: {
      credits: {
        Row: {
          company_id: string | null;
          credits: number | null;
          user_id: string | null;
        };

        Relationships: [];
      };
      integration_delivery_summaries: {
        Row: {
          attempts: number | null;
          created_at: string | null;
          detail: string | null;
          event_type: string | null;
          execution_id: string | null;
          finished_at: string | null;
          id: string | null;
          integration_id: string | null;
          is_manual: boolean | null;
          lead_id: string | null;
          lead_name: string | null;
          provider: string | null;
          status: string | null;
        };

        Relationships: [];
      };
      workflow_run_summaries: {
        Row: {
          awaits_task: boolean | null;
          bounced_at: string | null;
          completed_at: string | null;
          created_at: string | null;
          current_step: number | null;
          error_message: string | null;
          exit_reason: string | null;
          has_acted: boolean | null;
          id: string | null;
          is_held: boolean | null;
          is_sample: boolean | null;
          is_sequence: boolean | null;
          lead_id: string | null;
          lead_name: string | null;
          needs_review: boolean | null;
          next_run_at: string | null;
          postponed_until: string | null;
          replied_at: string | null;
          started_at: string | null;
          status: string | null;
          step_count: number | null;
          trigger_type: string | null;
          workflow_id: string | null;
          workflow_name: string | null;
          workflow_version: number | null;
        };

        Relationships: [];
      };
    };
    Functions: {
      accept_invitation: {
        Args: { token: string | null };
        Returns: undefined;
      };
      approve_order: {
        Args: { order_id: string | null };
        Returns: undefined;
      };
      assign_company_plan: {
        Args: { company: string | null; plan: string | null };
        Returns: undefined;
      };
      assign_trial_credits: {
        Args: { input_user_id: string | null };
        Returns: Json;
      };
      call_once: {
        Args: {
          idempotency_key: string | null;
          function_name: string | null;
          arguments: Json | null;
        };
        Returns: Json;
      };
      cancel_order: {
        Args: { order_id: string | null };
        Returns: undefined;
      };
      change_leads: {
        Args: { filter: Json | null; change: Json | null; after?: Json | null };
        Returns: Json;
      };
      check_job_limits: {
        Args: { input_user_id: string | null };
        Returns: boolean;
      };
      count_leads: {
        Args: { filter?: Json | null };
        Returns: number;
      };
      dismiss_duplicate: {
        Args: { one_id: string | null; other_id: string | null; dismissed?: boolean | null };
        Returns: undefined;
      };
      erase_person: {
        Args: { lead_id?: string | null; email?: string | null };
        Returns: Json;
      };
      export_person: {
        Args: { lead_id?: string | null; email?: string | null };
        Returns: Json;
      };
      find_leads: {
        Args: { query: string | null };
        Returns: Json;
      };
      get_account: {
        Args: Record<PropertyKey, never>;
        Returns: Json;
      };
      get_credit_consumption: {
        Args: { days?: number | null };
        Returns: { day: string; credits: number }[];
      };
      get_dashboard_stats: {
        Args: Record<PropertyKey, never>;
        Returns: Json;
      };
      get_first_steps: {
        Args: Record<PropertyKey, never>;
        Returns: Json;
      };
      get_lead: {
        Args: { lead_id: string | null };
        Returns: Json;
      };
      get_lead_analytics: {
        Args: { first_day?: string | null; last_day?: string | null; sample?: boolean | null };
        Returns: Json;
      };
      get_lead_board: {
        Args: { filter?: Json | null; sizes?: Json | null; first_ids?: Json | null };
        Returns: Json;
      };
      get_lead_facets: {
        Args: { sample?: boolean | null };
        Returns: Json;
      };
      get_organisation: {
        Args: { organisation_id: string | null };
        Returns: Json;
      };
      get_page_content: {
        Args: { path: string | null };
        Returns: Json;
      };
      get_sales_report: {
        Args: { first_day?: string | null; last_day?: string | null; sample?: boolean | null };
        Returns: Json;
      };
      get_user_credits: {
        Args: { input_user_id: string | null };
        Returns: Json;
      };
      get_workflow_stats: {
        Args: Record<PropertyKey, never>;
        Returns: Json;
      };
      get_workflow_step_stats: {
        Args: { workflow_id: string | null };
        Returns: Json;
      };
      grant_credits: {
        Args: {
          company: string | null;
          amount: number | null;
          reason: string | null;
          request_id?: string | null;
        };
        Returns: undefined;
      };
      handle_reply: {
        Args: { mail_id: string | null; handled?: boolean | null };
        Returns: undefined;
      };
      insert_once: {
        Args: { idempotency_key: string | null; table_name: string | null; fields: Json | null };
        Returns: Json;
      };
      is_admin_user: {
        Args: Record<PropertyKey, never>;
        Returns: boolean;
      };
      list_audit_logs: {
        Args: {
          from_source?: string | null;
          search?: string | null;
          after_id?: string | null;
          page_size?: number | null;
        };
        Returns: {
          id: string;
          source: string;
          event_type: string;
          payload: Json;
          user_email: string;
          created_at: string;
          title: string;
          actor_name: string;
          company_name: string;
          subject: string;
        }[];
      };
      list_companies: {
        Args: { search?: string | null; after_id?: string | null; page_size?: number | null };
        Returns: {
          id: string;
          name: string;
          owner_email: string;
          plan_id: string;
          plan_name: string;
          unlimited: boolean;
          credits: number;
          members: number;
          created_at: string;
        }[];
      };
      list_custom_fields: {
        Args: Record<PropertyKey, never>;
        Returns: Json;
      };
      list_deleted_leads: {
        Args: {
          search?: string | null;
          before_deleted_at?: string | null;
          before_id?: string | null;
        };
        Returns: Json;
      };
      list_duplicates: {
        Args: { skip?: number | null; page_size?: number | null };
        Returns: Json;
      };
      list_leads: {
        Args: {
          filter?: Json | null;
          sort_key?: string | null;
          descending?: boolean | null;
          after?: Json | null;
          page_size?: number | null;
        };
        Returns: Json;
      };
      list_open_tasks: {
        Args: {
          due_by: string | null;
          due?: boolean | null;
          assignee?: string | null;
          page_size?: number | null;
        };
        Returns: Json;
      };
      list_orders: {
        Args: { with_status?: string | null; search?: string | null };
        Returns: {
          id: string;
          reference: string;
          company_id: string;
          company_name: string;
          buyer_email: string;
          kind: string;
          description: string;
          amount: number;
          method: string;
          status: string;
          rejection_reason: string;
          created_at: string;
          resolved_at: string;
        }[];
      };
      list_organisation_history: {
        Args: {
          organisation_id: string | null;
          before_time?: string | null;
          before_id?: string | null;
        };
        Returns: Json;
      };
      list_suppressions: {
        Args: {
          search?: string | null;
          before_created_at?: string | null;
          before_id?: string | null;
        };
        Returns: Database['public']['Tables']['suppressions']['Row'][];
      };
      list_team: {
        Args: Record<PropertyKey, never>;
        Returns: {
          user_id: string;
          full_name: string;
          email: string;
          role: string;
          joined_at: string;
          has_seat: boolean;
        }[];
      };
      record_outcome: {
        Args: {
          call_id: string | null;
          lead_id: string | null;
          channel: string | null;
          outcome: string | null;
          note?: string | null;
          task_id?: string | null;
          next_step?: Json | null;
        };
        Returns: undefined;
      };
      reject_order: {
        Args: { order_id: string | null; reason?: string | null };
        Returns: undefined;
      };
      remove_member: {
        Args: { member_id: string | null };
        Returns: undefined;
      };
      resume_workflow_run: {
        Args: { execution_id: string | null };
        Returns: undefined;
      };
      retry_workflow_execution: {
        Args: { execution_id: string | null };
        Returns: undefined;
      };
      rollback_cms_content: {
        Args: { version_id: string | null };
        Returns: number;
      };
      rpc_get_fw3_lead_stats: {
        Args: Record<PropertyKey, never>;
        Returns: Json;
      };
      run_workflow: {
        Args: { workflow_id: string | null; lead_filter: Json | null };
        Returns: number;
      };
      save_cms_content: {
        Args: { changes: Json | null };
        Returns: undefined;
      };
      send_leads: {
        Args: { integration_id: string | null; lead_filter: Json | null };
        Returns: number;
      };
      set_member_role: {
        Args: { member_id: string | null; new_role: string | null };
        Returns: undefined;
      };
      start_bulk_action: {
        Args: { filter: Json | null; change: Json | null };
        Returns: string;
      };
      stop_bulk_action: {
        Args: { action_id: string | null };
        Returns: undefined;
      };
      stop_workflow_run: {
        Args: { execution_id: string | null };
        Returns: undefined;
      };
      undo_outcome: {
        Args: { call_id: string | null };
        Returns: undefined;
      };
    };
  };
};
